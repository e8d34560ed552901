format: 2
op: bias_then_gelu
summary: A bias and a GELU, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [l, m, n]}
  constants: {bias: [n]}
  choices:
    activated: ["gelu(t)", "gelu(t, approximate=tanh)", "mul(mul(t, add(erf(div(t, 1.4142135623730951)), 1)), 0.5)"]
  nodes:
    - t = add(x, bias)
    - y = activated
