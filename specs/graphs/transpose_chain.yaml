format: 2
op: transpose_chain
summary: Two transposes in a row, which optimisers merge or cancel.
graph:
  inputs: {x: [l, m, n]}
  choices:
    first: [[0, 2, 1], [1, 2, 0]]
    second: [[0, 2, 1], [2, 0, 1], [1, 0, 2]]
  nodes:
    - y = relu(transpose(transpose(x, perm=first), perm=second))
