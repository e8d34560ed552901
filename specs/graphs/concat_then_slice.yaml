format: 2
op: concat_then_slice
summary: Takes part of a concat, which optimisers replace with that input.
graph:
  inputs: {a: [m, n], b: [m, n]}
  choices:
    taken: ["slice(t, [0], [n], [1])", "slice(t, [n], [end], [1])", "gather(t, n, axis=1)", "reduce_max(t, [1])"]
  nodes:
    - t = concat(a, b, axis=1)
    - y = neg(taken)
