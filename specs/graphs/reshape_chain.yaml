format: 2
op: reshape_chain
summary: Two reshapes in a row, which optimisers merge into one.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    first: [[l * m, n], [0, -1], [n, m, l]]
    second: [[-1], [0, -1], [l, m, n], [-1, 0]]
  nodes:
    - y = reshape(reshape(x, first), second)
