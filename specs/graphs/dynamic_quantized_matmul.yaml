format: 2
op: dynamic_quantized_matmul
summary: A matmul whose input is quantized at run time, which runtimes fuse.
dtypes: {T: [float32]}
graph:
  inputs: {x: {shape: [m, k], values: [ordinary, nonzero, positive]}}
  constants: {w: {shape: [k, n], dtype: W}, w_scale: by_column, bias: [n]}
  choices:
    W: [int8, uint8]
    by_column: [[], [n]]
    result: [t, "add(t, bias)"]
  nodes:
    - codes, scale, zero = dynamic_quantize_linear(x)
    - t = mul(cast(matmul_integer(codes, w, zero, W(1)), to=float32), mul(scale, w_scale))
    - y = result
