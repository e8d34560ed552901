format: 2
op: constant_power
summary: Powers with constant exponents, which optimisers turn into products and roots.
graph:
  inputs: {x: [m, n]}
  choices:
    form: ["pow(x, p)", "pow(pow(x, 2), p)", "mul(pow(x, p), x)", "pow(2, x)", "mul(pow(x, 2), pow(x, p))"]
    p: [2, 3, 0.5, -1, -0.5]
  nodes:
    - y = form
