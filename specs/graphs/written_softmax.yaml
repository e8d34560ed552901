format: 2
op: written_softmax
summary: Softmax written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    shifted: ["sub(x, reduce_max(x, [-1], keepdims=1))", x]
    form: ["div(e, total)", "div(e, total)", "sub(s, log(total))"]
  nodes:
    - s = shifted
    - e = exp(s)
    - total = reduce_sum(e, [-1], keepdims=1)
    - y = form
