format: 2
op: written_variance_norm
summary: Mean and variance normalization over the spatial axes, written out.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [n, c, h, w]}
  choices:
    normed:
      - div(d, sqrt(add(variance, 0.25)))
      - div(d, add(sqrt(variance), 0.25))
      - mul(d, pow(add(variance, 0.25), -0.5))
  nodes:
    - d = sub(x, reduce_mean(x, [2, 3], keepdims=1))
    - variance = reduce_mean(pow(d, 2), [2, 3], keepdims=1)
    - y = normed
