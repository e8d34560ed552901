format: 2
op: reduction_as_pool
summary: A reduction over the spatial axes, which optimisers turn into a pool.
graph:
  inputs: {x: [n, c, h, w]}
  choices:
    f: [reduce_mean, reduce_max, reduce_sum]
    use: ["flatten(t)", "mul(x, t)", "reshape(t, [n, c])"]
  nodes:
    - t = f(x, [2, 3], keepdims=1)
    - y = use
