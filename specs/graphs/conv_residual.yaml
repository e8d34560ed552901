format: 2
op: conv_residual
summary: A convolution, a sum with another tensor and an activation, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, c, 3, 3], z: [n, c, 3, 3]}
  constants: {w: [c, c, 1, 1], v: [c, c, 3, 3], b: [c]}
  choices:
    other: [x, z, "conv(x, v, pads=[1, 1, 1, 1])"]
    f: [relu, identity, sigmoid]
    join: [add, add, sum, mul]
  nodes:
    - y = f(join(conv(x, w, b), other))
