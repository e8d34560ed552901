format: 2
op: conv_batch_norm
summary: A convolution and a batch normalization, which optimisers fold into the weights.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [n, c, 3, 3]}
  constants:
    w: [m, c, 2, 2]
    b: [m]
    scale: [m]
    shift: [m]
    mean: [m]
    variance: {shape: [m], values: [positive]}
  choices:
    bias: [b, None]
  nodes:
    - y = batch_normalization(conv(x, w, bias), scale, shift, mean, variance)
