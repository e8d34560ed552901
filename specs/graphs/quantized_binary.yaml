format: 2
op: quantized_binary
summary: An op on two quantized tensors, which runtimes run on the codes.
dtypes: {T: [float32]}
effort: 2
graph:
  inputs:
    a: {shape: [m, n], dtype: Q}
    b: {shape: [m, n], dtype: Q}
    condition: {shape: [m, n], dtype: bool}
  choices:
    Q: [uint8, int8]
    joined:
      - add(s, t)
      - mul(s, t)
      - sub(s, t)
      - concat(s, t, axis=1)
      - where(condition, s, t)
      - where(condition, s, 1.5)
      - max(s, t)
  nodes:
    - s = dequantize_linear(a, 0.25, Q(3))
    - t = dequantize_linear(b, 0.5, Q(1))
    - y = quantize_linear(joined, 0.3, Q(20))
