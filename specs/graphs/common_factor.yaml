format: 2
op: common_factor
summary: Two products that share a factor, or quotients that share a divisor.
graph:
  inputs: {a: [m, n], b: [m, n]}
  constants: {s: [n]}
  choices:
    f: [mul, div]
    g: [add, sub, max]
  nodes:
    - y = g(f(a, s), f(b, s))
