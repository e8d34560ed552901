format: 2
op: gated_unit
summary: One half of a tensor gated by the other, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [l, m, 2 * n]}
  choices:
    gate: ["mul(a, sigmoid(a))", "sigmoid(a)", "gelu(a)"]
  nodes:
    - a, b = split(x, [n, n], axis=-1)
    - y = mul(gate, b)
