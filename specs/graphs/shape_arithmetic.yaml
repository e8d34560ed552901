format: 2
op: shape_arithmetic
summary: Arithmetic on a tensor's shape, which optimisers work out from what they know of it.
dtypes: {T: [float32, int64]}
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    lengths: ["shape(x)", "shape(x, start=1)", "gather(shape(x), 1)", "size(x)"]
    form:
      - add(t, 1)
      - mul(t, t)
      - sub(1, t)
      - div(t, 2)
      - mod(t, 2)
      - equal(t, 3)
      - cast(t, to=float32)
      - max(t, 3)
      - reduce_prod(t, keepdims=0)
      - neg(t)
  nodes:
    - t = lengths
    - y = form
