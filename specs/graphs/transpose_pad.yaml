format: 2
op: transpose_pad
summary: Transposes around a pad, which optimisers push through it.
graph:
  inputs: {x: [l, m, n]}
  choices:
    middle:
      - pad(t, [0, 1, 2, 1, 0, 0])
      - pad(t, [0, 1, 0, 1, 0, 0], 2)
      - pad(t, [1, 0, 0, 1, 0, 1], mode=edge)
      - pad(t, [1, 0, 0, 2], axes=[0, 2])
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = transpose(middle, perm=[1, 2, 0])
