format: 2
op: matmul_chain
summary: Two matmuls in a row, or side by side on one input, which optimisers combine.
graph:
  inputs: {x: [m, k]}
  constants: {u: [k, n], v: [k, n], w: [n, l]}
  choices:
    form:
      - matmul(matmul(x, u), w)
      - add(matmul(x, u), matmul(x, v))
      - concat(matmul(x, u), matmul(x, v), axis=1)
      - mul(sigmoid(matmul(x, u)), matmul(x, v))
  nodes:
    - y = form
