format: 2
op: matmul_activation
summary: A matmul or a gemm and an activation, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, k]}
  constants: {w: [k, n], b: [n]}
  choices:
    product: ["gemm(x, w, b)", "matmul(x, w)"]
    activated:
      - relu(t)
      - leaky_relu(t, alpha=0.25)
      - sigmoid(t)
      - tanh(t)
      - clip(t, -1, 2)
      - hard_sigmoid(t, alpha=0.25)
      - elu(t)
      - selu(t)
      - softplus(t)
      - thresholded_relu(t)
      - prelu(t, b)
  nodes:
    - t = product
    - y = activated
