format: 2
op: fed_shape
summary: A shape that comes in at run time and goes through a layout op before it is used.
effort: 1.5
graph:
  inputs: {x: [2, 2], lengths: {shape: [1, 2], dtype: int64, values: [{among: [2]}]}}
  choices:
    vector:
      - reshape(lengths, [2])
      - squeeze(lengths, [0])
      - gather(lengths, 0)
      - concat([1], reshape(lengths, [-1]), axis=0)
    use: [reshape, reshape, expand]
  nodes:
    - y = use(x, vector)
