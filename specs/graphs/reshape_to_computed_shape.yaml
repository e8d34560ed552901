format: 2
op: reshape_to_computed_shape
summary: A reshape to a shape put together from the input's own, which optimisers make constant.
effort: 2
graph:
  inputs: {x: [l, m, n], z: [m, l, n]}
  choices:
    first: ["unsqueeze(gather(shape(x), 0), [0])", "slice(shape(x), [0], [1])", "unsqueeze(gather(shape(z), 1), [0])"]
    lengths:
      - concat(first, [-1], axis=0)
      - concat(first, [n], [m], axis=0)
      - concat([-1], first, axis=0)
      - concat(mul(first, m), [n], axis=0)
      - shape(z)
  nodes:
    - y = reshape(x, lengths)
