format: 2
op: add_zero
summary: Adds or subtracts a constant 0, which optimisers remove.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    f: [add, sub]
    g: [relu, neg, identity]
  nodes:
    - y = g(f(x, 0))
