format: 2
op: random_elementwise
summary: Random graphs around the elementwise ops.
effort: 4
graph:
  around: [activation, arithmetic, bitwise, comparison, conversion, logic, maths, rounding, selection]
