format: 2
op: unary_twice
summary: One unary op twice, which optimisers collapse or cancel.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    f: [neg, abs, relu, sign, floor, ceil, round, reciprocal, leaky_relu, elu, softmax]
  nodes:
    - y = f(f(x))
