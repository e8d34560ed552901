format: 2
op: zero_bias
summary: A convolution or a gemm whose bias is all zeros, which optimisers drop.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 2, 2]}
  constants: {w: [c, c, 1, 1], zeros: {shape: [c], values: [{among: [0]}]}}
  choices:
    form: ["conv(x, w, zeros)", "conv_transpose(x, w, zeros)", "gemm(reshape(x, [-1, c]), reshape(w, [c, c]), zeros)"]
  nodes:
    - y = relu(form)
