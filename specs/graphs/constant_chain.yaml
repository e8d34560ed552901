format: 2
op: constant_chain
summary: Two arithmetic ops with constants, which optimisers fold into one.
effort: 2
graph:
  inputs: {x: [m, n]}
  constants: {a: [], b: [n]}
  choices:
    f: [add, sub, mul, div]
    g: [add, sub, mul, div]
  nodes:
    - y = g(f(x, a), b)
