format: 2
op: where_as_extreme
summary: A comparison and a where that amount to max, relu, leaky relu or abs.
graph:
  inputs: {a: [m, n], b: [m, n]}
  choices:
    form:
      - where(greater(a, b), a, b)
      - where(less(a, 0), 0, a)
      - where(greater(a, 0), a, mul(a, 0.25))
      - where(less(a, 0), neg(a), a)
      - mul(a, cast(greater(a, 0), to=T))
  nodes:
    - y = form
