format: 2
op: cast_around_op
summary: An op computed in another dtype, between two casts.
effort: 1.5
graph:
  inputs: {a: [m, n], b: [n]}
  choices:
    U: [float32, float16, float64, int32, int64]
    f: [add, mul, div, max, matmul]
  nodes:
    - y = cast(f(cast(a, to=U), cast(b, to=U)), to=T)
