format: 2
op: quantized_twice
summary: Two quantizations in a row, which optimisers merge into one.
dtypes: {T: [float32]}
graph:
  inputs: {x: {shape: [m, n], values: [ordinary, large, whole]}}
  choices:
    Q: [uint8, int8]
    second: [0.25, 0.125]
  nodes:
    - once = dequantize_linear(quantize_linear(x, 0.25, Q(3)), 0.25, Q(3))
    - y = dequantize_linear(quantize_linear(once, second, Q(3)), second, Q(3))
