format: 2
op: integer_matmul_to_float
summary: An integer matmul whose result is cast and scaled, which runtimes fuse.
dtypes: {T: [float32, float16]}
effort: 1.5
graph:
  inputs: {a: {shape: [m, k], dtype: Q}, a_scale: {shape: [], values: [{among: [0.25, 0.5, 2]}]}}
  constants: {w: {shape: [k, n], dtype: W}, w_scale: by_column, bias: [n]}
  choices:
    Q: [uint8, int8]
    W: [int8, uint8]
    by_column: [[], [n]]
    result: [t, "add(t, bias)"]
  nodes:
    - t = mul(cast(matmul_integer(a, w, Q(2), W(1)), to=T), mul(a_scale, w_scale))
    - y = result
