format: 2
op: integer_division
summary: Divides integers by a constant or takes the remainder, which compilers turn into shifts and masks.
dtypes: {T: [int64, int32, int8, uint8]}
graph:
  inputs: {x: {shape: [m, n], values: [ordinary, large, negative]}}
  choices:
    form:
      - div(x, d)
      - mod(x, d)
      - mod(mod(x, 8), d)
      - sub(x, mul(div(x, d), d))
      - div(div(x, d), 2)
      - div(mul(x, 2), d)
      - mod(add(x, d), d)
    d: [2, 3, 4]
  nodes:
    - y = form
