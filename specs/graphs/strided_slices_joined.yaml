format: 2
op: strided_slices_joined
summary: Four strided slices joined along the channels, which runtimes take for a move from space to depth.
graph:
  inputs: {x: [n, c, 4, 4]}
  choices:
    joined: ["concat(a, b, d, e, axis=1)", "concat(a, d, b, e, axis=1)"]
  nodes:
    - a = slice(x, [0, 0], [end, end], [2, 3], [2, 2])
    - b = slice(x, [1, 0], [end, end], [2, 3], [2, 2])
    - d = slice(x, [0, 1], [end, end], [2, 3], [2, 2])
    - e = slice(x, [1, 1], [end, end], [2, 3], [2, 2])
    - y = joined
