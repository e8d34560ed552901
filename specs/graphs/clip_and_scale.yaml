format: 2
op: clip_and_scale
summary: A clip or a relu beside a scale or a shift, which optimisers swap.
graph:
  inputs: {x: [m, n]}
  choices:
    form: ["f(clip(x, -1, 2), 2)", "clip(f(x, 2), -1, 2)", "f(relu(x), 2)", "relu(f(x, 2))"]
    f: [mul, add, div]
  nodes:
    - y = form
