format: 2
op: shape_of_result
summary: The shape of an op's result, which optimisers infer without running the op.
dtypes: {T: [float32, int64]}
effort: 2.5
graph:
  inputs: {x: [n, c, 4, 5]}
  constants: {w: [2, c, 2, 2]}
  choices:
    result:
      - cast(x, to=int32)
      - transpose(x, perm=[0, 2, 3, 1])
      - reshape(x, [0, -1])
      - slice(x, [1], [-1], [3], [2])
      - max_pool(x, kernel_shape=[3, 2], strides=[2, 2], ceil_mode=1)
      - conv(x, w, strides=[2, 2])
      - reduce_sum(x, [1], keepdims=0)
      - pad(x, [0, 0, 1, 0, 0, 0, 0, 2])
      - resize(x, scales=[1, 1, 1.5, 0.5])
      - expand(x, [2, 1, 1, 1, 1])
      - add(x, [[[[[1]]]]])
      - squeeze(x)
      - nonzero(x)
  nodes:
    - y = shape(result)
