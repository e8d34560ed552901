format: 2
op: written_tanh_gelu
summary: GELU's tanh approximation written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    inner:
      - mul(add(x, mul(pow(x, 3), 0.044715)), 0.7978845608028654)
      - mul(mul(x, 0.7978845608028654), add(mul(mul(x, 0.044715), x), 1))
    form: ["mul(mul(x, 0.5), gate)", "mul(x, mul(gate, 0.5))"]
  nodes:
    - gate = add(tanh(inner), 1)
    - y = form
