format: 2
op: reshape_around_op
summary: An op between a reshape and its inverse, which optimisers cancel.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  constants: {k: [n]}
  choices:
    middle: ["relu(t)", "add(t, k)", "mul(t, t)", "softmax(t, axis=-1)", "prelu(t, k)", "cumsum(t, 1)"]
  nodes:
    - t = reshape(x, [l * m, n])
    - y = reshape(middle, [l, m, n])
