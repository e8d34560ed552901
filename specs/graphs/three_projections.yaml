format: 2
op: three_projections
summary: Three matmuls of one input, which optimisers turn into one and a split.
graph:
  inputs: {x: [l, m, k]}
  constants: {wq: [k, n], wk: [k, n], wv: [k, n]}
  nodes:
    - q = matmul(x, wq)
    - key = matmul(x, wk)
    - v = matmul(x, wv)
