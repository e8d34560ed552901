format: 2
op: transpose_of_unit_axes
summary: A transpose that moves only axes of length 1, which optimisers turn into a reshape.
graph:
  inputs: {x: [1, m, 1, n]}
  choices:
    order: [[2, 1, 0, 3], [1, 0, 3, 2]]
    use: ["reshape(t, [m, n])", "squeeze(t)", "relu(t)", "flatten(t, axis=2)"]
  nodes:
    - t = transpose(x, perm=order)
    - y = use
