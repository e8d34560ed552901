format: 2
op: folded_layout
summary: Constants that are rearranged, which optimisers work out ahead of time.
effort: 1.5
graph:
  inputs: {x: []}
  constants: {a: [m, n]}
  choices:
    folded:
      - transpose(a)
      - reshape(a, [0, -1, 1])
      - slice(a, [-1], [-99], [1], [-1])
      - gather(a, [-1, 0], axis=1)
      - pad(a, [0, 1, 0, 1], mode=reflect)
      - tile(a, [2, 1])
      - expand(a, [2, 1, 1])
      - unsqueeze(a, [0, -1])
      - concat(a, a, axis=-1)
      - flatten(a, axis=0)
  nodes:
    - y = add(folded, x)
