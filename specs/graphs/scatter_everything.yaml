format: 2
op: scatter_everything
summary: A scatter that writes every row, which optimisers replace with its updates.
graph:
  inputs: {x: [3, n], updates: [3, n]}
  choices:
    rows: [[[0], [1], [2]], "unsqueeze(range(int64(0), gather(shape(x), 0), int64(1)), [-1])"]
    how: [none, add]
  nodes:
    - y = scatter_nd(x, rows, updates, reduction=how)
