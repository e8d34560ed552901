format: 2
op: pool_and_elementwise
summary: A pool beside a scale, a shift or an activation, which optimisers swap or fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, 3, 4]}
  choices:
    pool: [max_pool, average_pool]
    form:
      - pool(mul(x, 2), kernel_shape=[2, 2], pads=[1, 1, 0, 0])
      - pool(add(x, 2), kernel_shape=[2, 2], pads=[1, 1, 0, 0])
      - relu(pool(x, kernel_shape=[2, 2]))
      - pool(relu(x), kernel_shape=[1, 1])
  nodes:
    - y = form
