format: 2
op: nested_quotients
summary: A quotient of quotients, or a division by a root or an exponential.
graph:
  inputs: {a: [m, n], b: {shape: [n], values: [{among: [1, 2, 4]}, positive]}}
  constants: {s: []}
  choices:
    form:
      - div(div(a, b), s)
      - div(a, div(b, s))
      - div(s, div(a, b))
      - div(a, sqrt(b))
      - div(a, exp(b))
      - div(a, pow(b, 2))
  nodes:
    - y = form
