format: 2
op: quantized_activation
summary: An activation between a dequantize and a quantize, which runtimes run as a table.
dtypes: {T: [float32]}
effort: 1.5
graph:
  inputs: {codes: {shape: [m, n], dtype: Q, values: [ordinary, full]}}
  choices:
    Q: [uint8, int8]
    activated:
      - sigmoid(t)
      - leaky_relu(t, alpha=0.25)
      - softmax(t, axis=-1)
      - relu(t)
      - tanh(t)
      - clip(t, 0, 1)
      - abs(t)
      - hard_swish(t)
  nodes:
    - t = dequantize_linear(codes, 0.125, Q(3))
    - y = quantize_linear(activated, 1 / 256, Q(0))
