format: 2
op: written_softplus
summary: Softplus, mish, softsign and sigmoid written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    form:
      - log(add(exp(x), 1))
      - mul(x, tanh(log(add(exp(x), 1))))
      - mul(x, tanh(softplus(x)))
      - div(x, add(abs(x), 1))
      - div(1, add(exp(neg(x)), 1))
  nodes:
    - y = form
