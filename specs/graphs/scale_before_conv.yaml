format: 2
op: scale_before_conv
summary: A scale or a shift before a convolution, which optimisers fold into its weights.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [m, c, 2, 2], k: [1, c, 1, 1]}
  choices:
    f: [mul, add]
    own: [None, [1, 1, 1, 1]]
  nodes:
    - y = conv(f(x, k), w, pads=own)
