format: 2
op: written_norm_with_casts
summary: A normalization computed in float32 between casts, as mixed-precision models have it.
dtypes: {T: [float16, float32, float64]}
graph:
  inputs: {x: [l, m, n]}
  constants: {gamma: [n]}
  choices:
    centred: [wide, "sub(wide, reduce_mean(wide, [-1], keepdims=1))"]
  nodes:
    - wide = cast(x, to=float32)
    - d = centred
    - root = sqrt(add(reduce_mean(pow(d, 2), [-1], keepdims=1), 0.001))
    - y = mul(cast(div(d, root), to=T), gamma)
