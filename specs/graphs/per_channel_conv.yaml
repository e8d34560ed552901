format: 2
op: per_channel_conv
summary: A quantized convolution whose weights have a scale for each output channel.
dtypes: {T: [float32]}
effort: 2
graph:
  inputs: {codes: {shape: [n, c, 3, 3], dtype: Q}}
  constants:
    w: {shape: [m, c, 2, 2], dtype: Q}
    scales: {shape: [m], values: [{among: [0.125, 0.25, 0.5, 1]}]}
    zeros: {shape: [m], dtype: Q, values: [{among: [0]}]}
  choices:
    Q: [uint8, int8]
  nodes:
    - t = conv(dequantize_linear(codes, 0.25, Q(3)), dequantize_linear(w, scales, zeros, axis=0))
    - y = quantize_linear(t, 0.3, Q(60))
