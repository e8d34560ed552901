format: 2
op: gemm_then_arithmetic
summary: A gemm and a further sum or scale, which optimisers fold into it.
effort: 2
graph:
  inputs: {x: [m, k], z: [m, n]}
  constants: {w: [k, n], b: [n], s: [n]}
  choices:
    product: ["gemm(x, w)", "gemm(x, w, b)", "gemm(x, w, b, alpha=2.0, beta=0.5)"]
    use: ["sum(t, z)", "add(t, s)", "mul(t, s)"]
  nodes:
    - t = product
    - y = use
