format: 2
op: written_rms_norm
summary: A root-mean-square normalization written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 2
graph:
  inputs: {x: [m, n]}
  constants: {gamma: [n]}
  choices:
    normed: ["div(x, root)", "div(x, root)", "mul(x, reciprocal(root))", "mul(x, div(1, root))"]
    eps: [1.0e-5, 0.25]
  nodes:
    - root = sqrt(add(reduce_mean(pow(x, 2), [-1], keepdims=1), eps))
    - y = mul(normed, gamma)
