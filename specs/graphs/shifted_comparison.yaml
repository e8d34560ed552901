format: 2
op: shifted_comparison
summary: Compares a shifted or scaled tensor with a constant, which optimisers move to the other side.
graph:
  inputs: {x: [m, n]}
  choices:
    f: [add, sub, mul, div]
    g: [less, greater_or_equal, equal]
  nodes:
    - y = g(f(x, 2), 1)
