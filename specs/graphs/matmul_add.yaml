format: 2
op: matmul_add
summary: A matmul and a bias, which optimisers turn into a gemm.
effort: 1.5
graph:
  inputs: {x: rows}
  constants: {w: [k, n], b: [n]}
  choices:
    rows: [[m, k], [m, k], [l, m, k]]
    f: [identity, relu]
  nodes:
    - y = f(add(matmul(x, w), b))
