format: 2
op: constant_gather
summary: Gathers at constant indices, which optimisers turn into a slice or remove.
graph:
  inputs: {x: [3, 1, n]}
  choices:
    taken:
      - gather(x, [0, 1, 2], axis=0)
      - gather(x, [0], axis=1)
      - gather(x, 0, axis=1)
      - unsqueeze(gather(x, 1, axis=0), [0])
      - gather(gather(x, [2, 0], axis=0), [1], axis=0)
      - gather_nd(x, [[1], [0]])
  nodes:
    - y = neg(taken)
