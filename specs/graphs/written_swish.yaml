format: 2
op: written_swish
summary: Swish written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    form:
      - mul(x, sigmoid(mul(x, 1.702)))
      - mul(x, sigmoid(x))
      - div(x, add(exp(neg(mul(x, 1.5))), 1))
      - div(x, add(exp(neg(x)), 1))
  nodes:
    - y = form
