format: 2
op: conv_then_spatial
summary: A convolution and an op that runtimes keep in its blocked layout.
dtypes: {T: [float32, float16, float64]}
effort: 2
graph:
  inputs: {x: [1, c, 4, 4]}
  constants: {w: [c, c, 1, 1], scale: [c], variance: {shape: [c], values: [positive]}}
  choices:
    use:
      - max_pool(t, kernel_shape=[2, 2])
      - average_pool(t, kernel_shape=[2, 2], pads=[1, 1, 0, 0])
      - global_average_pool(t)
      - concat(t, relu(t), axis=1)
      - resize(t, scales=[1, 1, 2, 2], mode=nearest)
      - resize(t, scales=[1, 1, 2, 2], mode=linear)
      - transpose(t, perm=[0, 2, 3, 1])
      - mul(t, global_max_pool(t))
      - conv(relu(t), w)
      - batch_normalization(relu(t), scale, scale, scale, variance)
  nodes:
    - t = conv(x, w)
    - y = use
