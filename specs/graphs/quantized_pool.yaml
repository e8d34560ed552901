format: 2
op: quantized_pool
summary: An average between a dequantize and a quantize, which runtimes run on the codes.
dtypes: {T: [float32]}
effort: 1.5
graph:
  inputs: {codes: {shape: [n, c, 3, 4], dtype: Q, values: [ordinary, full]}}
  choices:
    Q: [uint8, int8]
    pooled:
      - average_pool(t, kernel_shape=[2, 2])
      - average_pool(t, kernel_shape=[2, 3], strides=[2, 2], pads=[1, 0, 0, 1])
      - global_average_pool(t)
      - reduce_mean(t, [2, 3])
  nodes:
    - t = dequantize_linear(codes, 0.25, Q(3))
    - y = quantize_linear(pooled, 0.3, Q(20))
