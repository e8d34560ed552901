format: 2
op: residual_layer_norm
summary: A sum and a layer normalization, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [l, m, n], skip: [l, m, n]}
  constants: {bias: [n], gamma: [n], beta: [n]}
  choices:
    total: ["add(x, skip)", "add(add(x, bias), skip)"]
  nodes:
    - y = layer_normalization(total, gamma, beta, axis=-1, epsilon=0.001)
