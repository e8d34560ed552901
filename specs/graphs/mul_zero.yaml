format: 2
op: mul_zero
summary: Multiplies or divides a constant 0, which optimisers fold to zeros.
effort: 1.5
graph:
  inputs: {x: [m, n], z: [n]}
  choices:
    zeros: ["mul(x, 0)", "mul(0, x)", "div(0, x)", "pow(x, 0)", "sub(0, x)"]
  nodes:
    - y = add(zeros, z)
