format: 2
op: conv_activation
summary: A convolution and an activation, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [m, c, 2, 2], b: [m], slope: [m, 1, 1]}
  choices:
    activated:
      - relu(t)
      - leaky_relu(t, alpha=0.25)
      - sigmoid(t)
      - tanh(t)
      - clip(t, 0, 6)
      - hard_sigmoid(t, alpha=0.25)
      - hard_swish(t)
      - prelu(t, slope)
      - elu(t)
      - mul(t, sigmoid(t))
  nodes:
    - t = conv(x, w, b)
    - y = activated
