format: 2
op: equal_constants
summary: Constants with the same values, which optimisers share, in different shapes and dtypes.
graph:
  inputs: {x: [n, n], i: {shape: [n], dtype: int32}}
  choices:
    v: [0, 1, 2]
    f: [add, mul, div]
  nodes:
    - a = f(x, v)
    - b = f(x, [v])
    - c = f(x, [[v]])
    - d = add(i, v)
