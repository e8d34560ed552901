format: 2
op: conv_1d_affine
summary: A convolution in one dimension with a pad, a bias or a scale, which runtimes run in two.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 4]}
  constants: {w: [m, c, 2], k: [m, 1]}
  choices:
    form:
      - add(conv(x, w), k)
      - mul(conv(x, w), k)
      - conv(pad(x, [0, 0, 1, 0, 0, 0]), w)
      - squeeze(conv(unsqueeze(x, [2]), unsqueeze(w, [2])), [2])
      - slice(conv(x, w), [0], [end], [2], [2])
  nodes:
    - y = form
