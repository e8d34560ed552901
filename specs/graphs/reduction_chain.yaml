format: 2
op: reduction_chain
summary: Two reductions in a row, which optimisers merge into one.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    form: ["f(f(x, [2], keepdims=keep), [1], keepdims=keep)", "f(f(x, [0], keepdims=keep), [0], keepdims=keep)"]
    f: [reduce_sum, reduce_mean, reduce_max, reduce_l2, reduce_prod]
    keep: [0, 1]
  nodes:
    - y = form
