format: 2
op: split_then_concat
summary: A split whose parts are joined again, which optimisers cancel.
graph:
  inputs: {x: [2 * m, 2 * n]}
  choices:
    joined:
      - concat(a, b, axis=1)
      - concat(relu(a), relu(b), axis=1)
      - concat(a, a, b, b, axis=1)
      - concat(unsqueeze(a, [0]), unsqueeze(b, [0]), axis=0)
  nodes:
    - a, b = split(x, [n, n], axis=1)
    - y = joined
