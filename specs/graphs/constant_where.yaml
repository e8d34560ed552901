format: 2
op: constant_where
summary: A where whose condition is constant, or whose branches are the same or constant.
graph:
  inputs: {condition: {shape: [m, n], dtype: bool}, a: [m, n], b: [m, n]}
  choices:
    form:
      - where(true, a, b)
      - where(false, a, b)
      - where(condition, a, a)
      - where(condition, T(1), 0)
      - where(condition, where(condition, a, b), b)
  nodes:
    - y = neg(form)
