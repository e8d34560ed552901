format: 2
op: transpose_elementwise
summary: Transposes around an elementwise op, which optimisers push through it.
effort: 2
graph:
  inputs: {x: [l, m, n], z: [l, m, n]}
  constants: {k: [m]}
  choices:
    middle:
      - relu(t)
      - add(t, k)
      - sub(k, t)
      - mul(t, transpose(z, perm=[2, 0, 1]))
      - prelu(t, k)
      - where(less(t, 0), k, t)
      - clip(t, -1, 2)
      - max(t, k, t)
      - cast(t, to=int32)
      - pow(t, 2)
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = transpose(middle, perm=[1, 2, 0])
