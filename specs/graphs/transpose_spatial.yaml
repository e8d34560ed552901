format: 2
op: transpose_spatial
summary: Channels-last data transposed around a pool, a resize or a convolution.
dtypes: {T: [float32, float16, uint8]}
effort: 1.5
graph:
  inputs: {x: [n, 4, 4, c]}
  constants: {w: [m, c, 2, 2]}
  choices:
    middle:
      - max_pool(t, kernel_shape=[2, 2])
      - average_pool(t, kernel_shape=[2, 2])
      - resize(t, scales=[1, 1, 2, 1], mode=nearest)
      - resize(t, sizes=[8, 4], axes=[2, 3])
      - conv(t, w)
      - global_average_pool(t)
      - space_to_depth(t, blocksize=2)
  nodes:
    - t = transpose(x, perm=[0, 3, 1, 2])
    - y = transpose(middle, perm=[0, 2, 3, 1])
