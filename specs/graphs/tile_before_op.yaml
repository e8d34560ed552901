format: 2
op: tile_before_op
summary: A tile that a broadcast could replace, or that repeats nothing.
graph:
  inputs: {a: [1, n], b: [m, n]}
  choices:
    form:
      - add(tile(a, [m, 1]), b)
      - mul(tile(b, [1, 1]), a)
      - tile(tile(b, [2, 1]), [1, 2])
      - reshape(tile(unsqueeze(b, [1]), [1, 2, 1]), [-1, n])
  nodes:
    - y = form
