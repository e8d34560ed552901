format: 2
op: grouped_conv_affine
summary: A grouped or depthwise convolution with a scale or a shift on either side.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [g * c, 1, 2, 2], before: [1, c, 1, 1], after: [1, g * c, 1, 1]}
  choices:
    g: [1, 2]
    f: [mul, add]
    form: ["conv(f(x, before), w, group=c)", "f(conv(x, w, group=c), after)"]
  nodes:
    - y = form
