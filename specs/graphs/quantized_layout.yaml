format: 2
op: quantized_layout
summary: An op that moves or picks elements between a dequantize and a quantize, which runtimes run on the codes.
dtypes: {T: [float32]}
effort: 2.5
graph:
  inputs: {codes: {shape: [n, c, 2, 4], dtype: Q, values: [full, ordinary]}}
  choices:
    Q: [uint8, int8]
    moved:
      - reshape(t, [n, -1])
      - transpose(t, perm=[0, 2, 3, 1])
      - max_pool(t, kernel_shape=[2, 2])
      - gather(t, [1, 0], axis=1)
      - slice(t, [1], [end], [3])
      - pad(t, [0, 0, 1, 0, 0, 0, 0, 1])
      - resize(t, scales=[1, 1, 2, 2], mode=nearest)
      - reduce_max(t, [3])
      - flatten(t)
      - expand(t, [2, 1, 1, 1, 1])
      - space_to_depth(t, blocksize=2)
      - top_k(t, [2])
      - tile(t, [1, 1, 2, 1])
  nodes:
    - t = dequantize_linear(codes, 0.25, Q(3))
    - y = quantize_linear(moved, 0.25, Q(3))
