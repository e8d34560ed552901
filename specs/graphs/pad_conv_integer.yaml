format: 2
op: pad_conv_integer
summary: A pad before an integer convolution, which optimisers fold into its own padding.
dtypes: {T: [uint8, int8]}
graph:
  inputs: {x: [n, c, 3, 3]}
  constants: {w: [m, c, 2, 2]}
  choices:
    zero: [None, 0, 3]
  nodes:
    - y = conv_integer(pad(x, [0, 0, 1, 1, 0, 0, 1, 1]), w, zero)
