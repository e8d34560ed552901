format: 2
op: gathers_as_split
summary: A gather for each position on an axis, which optimisers turn into a split.
graph:
  inputs: {x: [m, 3, n]}
  nodes:
    - a = gather(x, 0, axis=1)
    - b = gather(x, 1, axis=1)
    - c = gather(x, 2, axis=1)
    - y = sub(mul(a, b), c)
