format: 2
op: range_gather
summary: Gathers at the indices of a range, which optimisers turn into a slice.
graph:
  inputs: {x: [5, n]}
  choices:
    indices:
      - range(int64(0), int64(3), int64(1))
      - range(int64(1), int64(5), int64(2))
      - range(int64(0), gather(shape(x), 1), int64(1))
  nodes:
    - y = gather(x, indices, axis=0)
