format: 2
op: reshape_matmul_reshape
summary: A matmul between reshapes, which optimisers replace with a broadcasting one.
graph:
  inputs: {x: [l, m, k]}
  constants: {w: [k, n], b: [n]}
  choices:
    product: ["matmul(t, w)", "gemm(t, w, b)", "add(matmul(t, w), b)"]
  nodes:
    - t = reshape(x, [l * m, k])
    - y = reshape(product, [l, m, n])
