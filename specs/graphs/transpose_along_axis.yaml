format: 2
op: transpose_along_axis
summary: Transposes around an op that works along one axis, which optimisers push through it.
effort: 2
graph:
  inputs: {x: [l, m, n]}
  choices:
    middle:
      - softmax(t, axis=1)
      - log_softmax(t, axis=-1)
      - hardmax(t, axis=1)
      - cumsum(t, 1)
      - lp_normalization(t, axis=1)
      - gather(t, [1, 0], axis=1)
      - top_k(t, [1], axis=1)
      - concat(t, t, axis=1)
      - trilu(t)
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = transpose(middle, perm=[1, 2, 0])
