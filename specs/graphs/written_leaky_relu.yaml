format: 2
op: written_leaky_relu
summary: Leaky and parametric relu written out, which runtimes fuse.
effort: 1.5
graph:
  inputs: {x: [n, c, h]}
  constants: {slope: [c, 1]}
  choices:
    form:
      - max(x, mul(x, 0.25))
      - add(relu(x), mul(min(x, 0), slope))
      - sub(relu(x), mul(relu(neg(x)), slope))
      - add(relu(x), mul(mul(sub(x, abs(x)), slope), 0.5))
      - add(max(x, 0), mul(min(x, 0), 0.25))
  nodes:
    - y = form
