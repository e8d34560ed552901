format: 2
op: pad_conv
summary: A pad before a convolution, which optimisers fold into its own padding.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, c, 3, 4]}
  constants: {w: [m, c, 2, 2]}
  choices:
    widths: [[0, 0, 1, 1, 0, 0, 1, 1], [0, 0, 0, 1, 0, 0, 2, 0]]
    own: [None, [1, 0, 0, 1]]
  nodes:
    - y = conv(pad(x, widths), w, pads=own)
