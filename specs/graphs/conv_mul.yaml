format: 2
op: conv_mul
summary: A convolution and a scale for each channel, which optimisers fold into its weights.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [m, c, 2, 2], b: [m], k: per_channel}
  choices:
    per_channel: [[m, 1, 1], [1, m, 1, 1]]
    bias: [b, None]
    f: [mul, mul, div]
  nodes:
    - y = f(conv(x, w, bias), k)
