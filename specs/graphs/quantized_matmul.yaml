format: 2
op: quantized_matmul
summary: A matmul or a gemm of dequantized operands, which runtimes run on the codes.
dtypes: {T: [float32]}
effort: 2.5
graph:
  inputs: {codes: {shape: [m, k], dtype: Q}}
  constants:
    w: {shape: [k, n], dtype: W}
    b: {shape: [n], dtype: int32}
    scales: {shape: [n], values: [{among: [0.125, 0.25, 0.5, 1]}]}
  choices:
    Q: [uint8, int8]
    W: [int8, uint8]
    weights: ["dequantize_linear(w, 0.5, W(1))", "dequantize_linear(w, scales, axis=1)"]
    product: ["matmul(s, weights)", "gemm(s, weights)", "gemm(s, weights, dequantize_linear(b, 0.125))"]
    result: [t, "quantize_linear(t, 0.3, Q(60))", "quantize_linear(t, 0.3, Q(60))"]
  nodes:
    - s = dequantize_linear(codes, 0.25, Q(3))
    - t = product
    - y = result
