format: 2
op: slice_chain
summary: Two slices in a row, which optimisers merge into one.
effort: 1.5
graph:
  inputs: {x: [m, 6]}
  choices:
    axis: [0, 1]
    step: [1, 2]
  nodes:
    - y = slice(slice(x, [1], [5], [1], [step]), [1], [3], [axis], [1])
