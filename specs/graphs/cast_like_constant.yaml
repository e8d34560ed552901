format: 2
op: cast_like_constant
summary: A constant or a fill cast to another tensor's dtype, as exporters write literals.
graph:
  inputs: {x: [m, n]}
  choices:
    literal:
      - cast_like(float32(2.5), x)
      - cast_like(int64(3), x)
      - cast(constant_of_shape(shape(x), float32([1.5])), to=T)
      - cast(cast(constant_of_shape(shape(x), float32([0.5])), to=bool), to=T)
  nodes:
    - y = mul(x, literal)
