format: 2
op: pad_pool
summary: A pad before a pool, which optimisers fold into its own padding.
dtypes: {T: [float32, float16, float64, uint8]}
effort: 2
graph:
  inputs: {x: [n, c, 3, 4]}
  choices:
    pool: [max_pool, average_pool]
    own: [None, [0, 0, 0, 0], [1, 0, 0, 1]]
    size: [[2, 2], [3, 3]]
  nodes:
    - y = pool(pad(x, [0, 0, 1, 1, 0, 0, 1, 1]), kernel_shape=size, pads=own)
