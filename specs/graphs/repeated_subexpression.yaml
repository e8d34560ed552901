format: 2
op: repeated_subexpression
summary: The same computation twice, which optimisers do once.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    f:
      - sub(x, 2)
      - div(x, 2)
      - leaky_relu(x, alpha=0.5)
      - softmax(x, axis=1)
      - reduce_sum(x, [1], keepdims=1)
      - clip(x, 0, 2)
      - cast(x, to=float32)
      - pad(x, [0, 1, 0, 0])
      - cumsum(x, 1)
    g: [add, sub, mul]
  nodes:
    - a = f
    - b = f
    - y = g(a, b)
