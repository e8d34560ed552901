format: 2
op: batch_norm_affine
summary: A batch normalization beside a scale, a shift or a relu, which optimisers fold into it.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, h, w]}
  constants:
    scale: [c]
    shift: [c]
    mean: [c]
    variance: {shape: [c], values: [positive]}
    k: [c, 1, 1]
  choices:
    f: [mul, add]
    form:
      - f(batch_normalization(x, scale, shift, mean, variance), k)
      - batch_normalization(f(x, k), scale, shift, mean, variance)
      - relu(batch_normalization(x, scale, shift, mean, variance))
  nodes:
    - y = form
