format: 2
op: scaled_product
summary: A matmul with a scale and an activation.
dtypes: {T: [float32, float16]}
graph:
  inputs: {x: [m, k]}
  constants:
    w: [k, n]
    scale: {shape: [n], values: [positive]}
  choices:
    f: [relu, tanh]
  nodes:
    - y = f(mul(matmul(x, w), scale))
