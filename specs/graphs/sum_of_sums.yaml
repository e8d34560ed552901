format: 2
op: sum_of_sums
summary: Nested sums, which optimisers flatten into one variadic op.
graph:
  inputs: {a: [m, n], b: [n], c: [m, 1]}
  choices:
    f: [add, sum, max, min, mean]
    g: [add, sum, max]
  nodes:
    - y = g(f(f(a, b), c), a)
