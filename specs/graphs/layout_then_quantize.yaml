format: 2
op: layout_then_quantize
summary: An op that only moves elements before a quantize, which optimisers carry the quantization back through.
dtypes: {T: [float32, float16]}
graph:
  inputs: {x: [n, c, 2, 2]}
  choices:
    zero: ["uint8(8)", "int8(0)", None]
    moved:
      - reshape(x, [n, -1])
      - transpose(x, perm=[0, 2, 3, 1])
      - max_pool(x, kernel_shape=[2, 2])
      - squeeze(unsqueeze(x, [0]), [0])
      - slice(x, [1], [end], [1])
  nodes:
    - y = quantize_linear(moved, 0.25, zero)
