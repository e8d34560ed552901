format: 2
op: matmul_channel_scale
summary: A matmul with constant weights and a scale for each column or term, which optimisers fold into the weights.
graph:
  inputs: {x: [m, k]}
  constants: {w: [k, n], s: [n], r: [k]}
  choices:
    form: ["mul(matmul(x, w), s)", "matmul(mul(x, r), w)", "matmul(add(x, r), w)", "div(add(matmul(x, w), s), s)"]
  nodes:
    - y = form
