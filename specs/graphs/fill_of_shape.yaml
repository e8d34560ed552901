format: 2
op: fill_of_shape
summary: A tensor filled or expanded to another's shape, which optimisers replace with a broadcast.
effort: 1.5
graph:
  inputs: {x: [m, n], z: [n]}
  choices:
    filled:
      - constant_of_shape(shape(x), T([1]))
      - constant_of_shape(shape(x), T([0]))
      - expand(z, shape(x))
      - expand(T(1), shape(x))
      - expand(z, where(equal(shape(x), -1), 1, shape(x)))
    f: [add, mul]
    other: [x, z]
  nodes:
    - y = f(other, filled)
