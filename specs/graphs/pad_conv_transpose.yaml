format: 2
op: pad_conv_transpose
summary: A pad before a transposed convolution, which optimisers fold into its own padding.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [c, m, 2, 2]}
  choices:
    step: [[1, 1], [2, 2]]
    own: [None, [1, 1, 1, 1]]
  nodes:
    - y = conv_transpose(pad(x, [0, 0, 1, 1, 0, 0, 1, 1]), w, strides=step, pads=own)
