format: 2
op: min_max_as_clip
summary: A min and a max with constants, which optimisers turn into a clip or one op.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    form: ["min(max(x, 0), 2)", "max(min(x, 2), 0)", "max(max(x, 0), 1)", "min(min(x, 2), 1)", "min(relu(x), 3)"]
  nodes:
    - y = form
