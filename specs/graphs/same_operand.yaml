format: 2
op: same_operand
summary: An op on one tensor twice, such as x - x, which optimisers fold.
graph:
  inputs: {x: [m, n]}
  choices:
    f: [sub, div, add, mul, max, min, equal, less, greater_or_equal]
  nodes:
    - y = f(x, x)
