format: 2
op: clip_chain
summary: Two clips in a row, which optimisers merge into one.
graph:
  inputs: {x: [m, n]}
  nodes:
    - y = clip(clip(x, 0, 2), 1, 3)
