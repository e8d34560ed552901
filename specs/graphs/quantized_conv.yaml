format: 2
op: quantized_conv
summary: A convolution between dequantizes and a quantize, which runtimes run on the codes.
dtypes: {T: [float32]}
effort: 2
graph:
  inputs: {codes: {shape: [n, c, 3, 3], dtype: Q}}
  constants: {w: {shape: [m, c, 2, 2], dtype: W}, b: {shape: [m], dtype: int32}}
  choices:
    Q: [uint8, int8]
    W: [int8, uint8]
    bias: [None, "dequantize_linear(b, 0.125)"]
    f: [identity, relu]
  nodes:
    - t = conv(dequantize_linear(codes, 0.25, Q(3)), dequantize_linear(w, 0.5, W(0)), bias)
    - y = quantize_linear(f(t), 0.3, Q(60))
