format: 2
op: flatten_and_reshape
summary: A flatten beside a reshape or a product, which optimisers turn into one reshape.
graph:
  inputs: {x: [l, m, n]}
  choices:
    form:
      - reshape(flatten(x, axis=1), [0, m, n])
      - flatten(reshape(x, [-1, n]), axis=1)
      - flatten(flatten(x, axis=2), axis=1)
      - flatten(unsqueeze(x, [0]), axis=2)
  nodes:
    - y = neg(form)
