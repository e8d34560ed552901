format: 2
op: dequantize_then_layout
summary: A dequantize before an op that only moves elements, which optimisers carry the quantization through.
dtypes: {T: [float32, float16]}
effort: 1.5
graph:
  inputs: {codes: {shape: [n, c, 2, 2], dtype: Q}}
  choices:
    Q: [uint8, int8, int32, int16]
    moved:
      - reshape(t, [n, -1])
      - transpose(t, perm=[0, 2, 3, 1])
      - max_pool(t, kernel_shape=[2, 2])
      - unsqueeze(t, [0])
      - slice(t, [1], [end], [1])
  nodes:
    - t = dequantize_linear(codes, T(0.5), Q(0))
    - y = moved
