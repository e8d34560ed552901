format: 2
op: compressed_weights
summary: A float matmul, convolution or lookup whose constant weights are dequantized first.
dtypes: {T: [float32, float16]}
effort: 1.5
graph:
  inputs: {x: [m, k], ids: {shape: [m], dtype: int64, values: [{between: [-1, 0]}]}}
  constants:
    w: {shape: [k, n], dtype: W}
    scales: {shape: [n], values: [{among: [0.125, 0.25, 0.5, 1]}]}
  choices:
    W: [int8, uint8]
    weights:
      - dequantize_linear(w, scales, axis=1)
      - mul(sub(cast(w, to=T), 2), scales)
      - dequantize_linear(w, T(0.5), W(1))
    use: ["matmul(x, t)", "gemm(x, t)", "gather(t, ids)"]
  nodes:
    - t = weights
    - y = use
