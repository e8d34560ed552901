format: 2
op: rmsnorm_silu
inputs: {x: [..., n], w: [n]}
attributes: {eps: 1e-6}
dtypes: {T: [float32]}
body:
  - y = swish(rms_normalization(x, w, epsilon=eps))
