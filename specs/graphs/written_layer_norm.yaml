format: 2
op: written_layer_norm
summary: A layer normalization written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 2
graph:
  inputs: {x: [m, n]}
  constants: {gamma: [n], beta: [n]}
  choices:
    squared: ["pow(d, 2)", "pow(d, 2)", "mul(d, d)"]
    eps: [1.0e-5, 0.25]
  nodes:
    - d = sub(x, reduce_mean(x, [-1], keepdims=1))
    - variance = reduce_mean(squared, [-1], keepdims=1)
    - y = add(mul(div(d, sqrt(add(variance, eps))), gamma), beta)
