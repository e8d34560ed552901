format: 2
op: inverse_ops
summary: An op followed by its inverse with the same operand.
graph:
  inputs: {a: [m, n], b: {shape: [n], values: [{among: [-2, 1, 3, 4]}, nonzero]}}
  choices:
    undone: ["sub(add(a, b), b)", "add(sub(a, b), b)", "div(mul(a, b), b)", "mul(div(a, b), b)", "sub(b, sub(b, a))"]
  nodes:
    - y = undone
