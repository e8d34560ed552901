format: 2
op: folded_constants
summary: Arithmetic on constants alone, which optimisers work out ahead of time.
effort: 2
graph:
  inputs: {x: [m, n]}
  constants: {a: [m, n], b: [n]}
  choices:
    folded:
      - div(a, b)
      - cast(mod(cast(a, to=int32), 3), to=T)
      - mod(a, b, fmod=1)
      - pow(a, 2)
      - round(mul(a, 0.5))
      - sign(a)
      - cast(cast(a, to=int32), to=T)
      - clip(a, 1, -1)
      - reduce_mean(a, [0])
      - cumsum(a, 1, reverse=1)
      - softmax(a, axis=0)
      - where(less(a, b), a, b)
      - prelu(a, b)
      - trilu(a)
  nodes:
    - y = add(x, folded)
