format: 2
op: monotone_before_argmax
summary: A monotone op before an argmax or a top-k, which optimisers drop.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: {shape: [m, n], values: [distinct, ordinary, nonzero]}}
  choices:
    f:
      - exp(x)
      - sigmoid(x)
      - softmax(x, axis=1)
      - log_softmax(x, axis=1)
      - sqrt(abs(x))
      - relu(x)
      - mul(x, 2)
    use: ["argmax(t, axis=1)", "argmin(t, axis=1)", "argmax(t, axis=-1, select_last_index=1)", "top_k(t, [1])"]
  nodes:
    - t = f
    - y = use
