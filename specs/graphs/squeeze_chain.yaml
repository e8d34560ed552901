format: 2
op: squeeze_chain
summary: Squeezes and unsqueezes in a row, which optimisers merge or cancel.
effort: 1.5
graph:
  inputs: {x: [1, m, 1, n]}
  choices:
    form:
      - squeeze(squeeze(x, [0]), [1])
      - unsqueeze(unsqueeze(x, [0]), [2])
      - unsqueeze(squeeze(x, [2]), [2])
      - squeeze(unsqueeze(x, [1]), [1])
      - unsqueeze(squeeze(x), [0, -1])
      - reshape(squeeze(x), [-1])
  nodes:
    - y = relu(form)
