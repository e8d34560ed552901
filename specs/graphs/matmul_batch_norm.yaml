format: 2
op: matmul_batch_norm
summary: A matmul or a gemm and a batch normalization, which optimisers fold into the weights.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [m, k]}
  constants:
    w: [k, n]
    b: [n]
    scale: [n]
    shift: [n]
    mean: [n]
    variance: {shape: [n], values: [positive]}
  choices:
    product: ["matmul(x, w)", "gemm(x, w, b)", "gemm(x, transpose(w), transB=1)", "reshape(matmul(x, w), [m, n, 1])"]
  nodes:
    - y = batch_normalization(product, scale, shift, mean, variance)
