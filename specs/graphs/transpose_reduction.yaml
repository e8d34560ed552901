format: 2
op: transpose_reduction
summary: A transpose before a reduction, which optimisers push through it.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    reduced:
      - f(t, [1], keepdims=1)
      - f(t, [0, -1], keepdims=1)
      - f(t, [1], keepdims=0)
      - f(t, keepdims=1)
      - argmax(t, axis=1, keepdims=1)
    f: [reduce_sum, reduce_mean, reduce_max]
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = transpose(reduced)
