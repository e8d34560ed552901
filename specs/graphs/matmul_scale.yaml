format: 2
op: matmul_scale
summary: A matmul with a scaled operand or result, which optimisers fold into it.
effort: 2
graph:
  inputs: {a: [m, k], b: [k, n]}
  choices:
    form: ["f(matmul(a, b), 2)", "matmul(f(a, 2), b)", "f(matmul(a, f(b, 4)), 2)"]
    f: [mul, div]
  nodes:
    - y = form
