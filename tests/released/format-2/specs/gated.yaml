format: 2
op: gated
inputs: {x: [..., n], w: [n]}
body:
  - y = sigmoid(x) * w
