format: 2
op: written_gelu
summary: GELU written out with erf, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    scaled: ["div(x, 1.4142135623730951)", "mul(x, 0.7071067811865476)"]
    form: ["mul(mul(x, gate), 0.5)", "mul(mul(x, 0.5), gate)", "mul(x, mul(gate, 0.5))"]
  nodes:
    - gate = add(erf(scaled), 1)
    - y = form
