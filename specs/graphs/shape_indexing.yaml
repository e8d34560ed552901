format: 2
op: shape_indexing
summary: Part of a tensor's shape, which optimisers work out ahead of time.
dtypes: {T: [float32, int64]}
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    lengths: ["shape(x)", "shape(x, start=1, end=3)"]
    part:
      - gather(t, -1)
      - gather(t, [1, 0])
      - slice(t, [1], [end])
      - slice(t, [-1], [-end], [0], [-1])
      - concat(t, [1], axis=0)
      - squeeze(slice(t, [0], [1]), [0])
  nodes:
    - t = lengths
    - y = part
