format: 2
op: written_group_norm
summary: A group normalization as exporters write it, with an instance normalization between reshapes.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, 2 * c, h, 2]}
  constants: {gamma: [2 * c, 1, 1], beta: [2 * c, 1, 1]}
  nodes:
    - grouped = instance_normalization(reshape(x, [0, 2, -1]), [1, 1], [0, 0], epsilon=0.001)
    - y = add(mul(reshape(grouped, [n, 2 * c, h, 2]), gamma), beta)
