format: 2
op: written_hard_swish
summary: Hard swish and hard sigmoid written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64, int32]}
effort: 2
graph:
  inputs: {x: [m, n]}
  choices:
    ramp: ["clip(add(x, 3), 0, 6)", "min(relu(add(x, 3)), 6)", "min(max(add(x, 3), 0), 6)"]
    form:
      - div(mul(x, ramp), 6)
      - mul(x, div(ramp, 6))
      - div(ramp, 6)
      - mul(ramp, 1 / 6)
      - mul(x, hard_sigmoid(x, alpha=1 / 6, beta=0.5))
  nodes:
    - y = form
