format: 2
op: mul_one
summary: Multiplies by, divides by or raises to a constant 1, which optimisers remove.
effort: 2
graph:
  inputs: {x: [m, n]}
  choices:
    f: [mul, div, pow]
    g: [relu, neg, identity]
  nodes:
    - y = g(f(x, 1))
