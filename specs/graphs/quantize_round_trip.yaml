format: 2
op: quantize_round_trip
summary: A quantize and a dequantize in either order, which optimisers cancel.
dtypes: {T: [float32]}
effort: 1.5
graph:
  inputs:
    x: {shape: [m, n], values: [ordinary, large, whole]}
    codes: {shape: [m, n], dtype: Q, values: [full]}
  choices:
    Q: [uint8, int8]
    form:
      - neg(dequantize_linear(quantize_linear(x, 0.25, Q(3)), 0.25, Q(3)))
      - quantize_linear(dequantize_linear(codes, 0.25, Q(3)), 0.25, Q(3))
      - cast(quantize_linear(dequantize_linear(codes, 0.25, Q(3)), 0.25, uint8(3)), to=int32)
  nodes:
    - y = form
