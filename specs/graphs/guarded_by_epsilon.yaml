format: 2
op: guarded_by_epsilon
summary: Adds a small constant to keep a logarithm, a root or a quotient finite.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: {shape: [m, n], values: [{among: [0, 0, 0.5, 1, 3]}, positive]}, z: [m, n]}
  choices:
    use: ["log(t)", "sqrt(t)", "div(z, t)", "reciprocal(sqrt(t))"]
    eps: [1.0e-12, 1.0e-8, 1.0e-5]
    guard: [add, add, max]
  nodes:
    - t = guard(x, eps)
    - y = use
