format: 2
op: log_of_softmax
summary: A softmax and a logarithm, or a softmax of shifted scores, which optimisers fuse or simplify.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [l, m, n], mask: [l, 1, n]}
  choices:
    form:
      - log(softmax(x, axis=along))
      - softmax(add(x, mask), axis=along)
      - softmax(sub(x, 2), axis=along)
      - exp(log_softmax(x, axis=along))
    along: [-1, 1]
  nodes:
    - y = form
