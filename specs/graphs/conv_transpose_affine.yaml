format: 2
op: conv_transpose_affine
summary: A transposed convolution and a scale, a bias or a batch normalization, which optimisers fold into it.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, 2 * c, 2, 2]}
  constants:
    w: [2 * c, m, 2, 2]
    k: [1, g * m, 1, 1]
    scale: [g * m]
    shift: [g * m]
    variance: {shape: [g * m], values: [positive]}
  choices:
    g: [1, 2]
    use: ["add(t, k)", "mul(t, k)", "batch_normalization(t, scale, shift, shift, variance)"]
  nodes:
    - t = conv_transpose(x, w, group=g)
    - y = use
