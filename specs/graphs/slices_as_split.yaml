format: 2
op: slices_as_split
summary: Slices or gathers that cover one axis between them, which optimisers turn into a split.
effort: 2
graph:
  inputs: {x: [m, 2 * n]}
  choices:
    first: ["slice(t, [0], [n], [1])", "slice(t, [0], [n], [-1], [1])", "gather(t, 0, axis=1)"]
    second: ["slice(t, [n], [2 * n], [1])", "slice(t, [n], [end], [-1], [1])", "slice(t, [1], [2 * n], [1])"]
  nodes:
    - t = neg(x)
    - a = first
    - b = second
