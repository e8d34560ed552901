format: 2
op: dropout_in_inference
summary: A dropout outside training, which optimisers remove.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [m, n]}
  constants: {bias: [n]}
  choices:
    dropped: ["dropout(t)", "dropout(t, 0.5)", "dropout(t, 0.5, false)", "dropout(t, 0.0, true)"]
  nodes:
    - t = add(x, bias)
    - y = add(dropped, x)
