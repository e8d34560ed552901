format: 2
op: repeated_outputs
summary: Outputs that are copies of an input, of a constant or of each other.
graph:
  inputs: {x: [m, n]}
  constants: {k: [n]}
  choices:
    source: [x, k, t]
  nodes:
    - t = neg(x)
    - a = identity(source)
    - b = identity(source)
    - c = add(t, k)
