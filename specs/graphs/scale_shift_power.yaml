format: 2
op: scale_shift_power
summary: A scale, a shift and a power in a row, which some runtimes run as one op.
graph:
  inputs: {x: [m, n]}
  choices:
    form: ["pow(add(mul(x, 2), 3), 2)", "add(mul(pow(x, 2), 2), 3)", "mul(sub(x, 3), sub(x, 3))", "sub(3, mul(x, 2))"]
  nodes:
    - y = form
