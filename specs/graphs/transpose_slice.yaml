format: 2
op: transpose_slice
summary: Transposes around a slice, a split or a tile, which optimisers push through it.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    middle:
      - slice(t, [1], [end], [1])
      - slice(t, [0, 1], [1, end])
      - slice(t, [-1], [-end], [-1], [-1])
      - tile(t, [1, 2, 3])
      - split(t, [l], axis=1)
      - expand(t, [1, 1, 1])
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = transpose(middle, perm=[1, 2, 0])
