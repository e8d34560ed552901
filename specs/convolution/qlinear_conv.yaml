format: 2
op: qlinear_conv
summary: Convolves quantised tensors, and quantises the result.
uses: [sliding, auto_pad, filters, quantized_filters]
inputs:
  x: {type: T1, says: "(N, C, D1, ...)"}
  x_scale: float32
  x_zero_point: T1
  w: {type: T2, says: "(M, C / group, K1, ...)"}
  w_scale: {type: float32, says: "A scalar, or (M)."}
  w_zero_point: {type: T2, says: Shaped like w_scale.}
  y_scale: float32
  y_zero_point: T3
  bias: {type: int32, optional: true, says: (M)}
outputs: {y: T3}
dtypes:
  T1: [uint8, int8]
  T2: [uint8, int8]
  T3: [uint8, int8]
bindings:
  onnx: {op: QLinearConv, opsets: [11]}
  tensorflow: {op: FakeQuantWithMinMaxVars, composed: true}
rules:
  formula:
    says: y is the real convolution over y_scale, rounded to the nearest step, plus y_zero_point. A near tie may go either way.
    promised_by: all
    basis: The text calls the output quantised, and QuantizeLinear says what that means.
  nearest-step:
    says: Of the two steps around the real result, y is the nearer.
    promised_by: [onnx]
    basis: LiteRT's specification lets an int8 kernel deviate, and its own round twice, in fixed point.
  saturation:
    says: A result outside the range of y's dtype becomes the nearer end of it.
    promised_by: all
  bias:
    says: bias[m] is added to the integer sums of channel m, before they are rescaled.
    promised_by: all
    when: {bias: given}
cases:
  - name: thirds round to the nearest step
    rule: [formula, nearest-step]
    inputs: {x: [[[11, 12, 8]]], x_scale: 0.5, x_zero_point: 10, w: [[[3]]], w_scale: 2, w_zero_point: 2, y_scale: 3, y_zero_point: 100}
    expect: [[[100, 101, 99]]]
  - name: both ends
    rule: saturation
    dtype: int8
    inputs: {x: [[[100, -100]]], x_scale: 1, x_zero_point: 0, w: [[[2]]], w_scale: 1, w_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[127, -128]]]
  - name: a pair of products past 16 bits
    rule: wide-sums
    types: {T2: int8}
    inputs: {x: [[[250, 240]]], x_scale: 1, x_zero_point: 0, w: [[[120, 110]]], w_scale: 1, w_zero_point: 0, y_scale: 400, y_zero_point: 0}
    expect: [[[141]]]
  - name: a pair of channels past 16 bits, which no depthwise kernel takes
    rule: wide-sums
    types: {T2: int8}
    inputs: {x: [[[250], [240]]], x_scale: 1, x_zero_point: 0, w: [[[120], [110]], [[1], [1]]], w_scale: 1, w_zero_point: 1, y_scale: 400, y_zero_point: 0}
    expect: [[[140], [0]]]
  - name: each channel has its own filter, scale and bias
    rule: [per-channel, bias, group]
    attributes: {group: 2}
    inputs: {x: [[[2], [4]]], x_scale: 1, x_zero_point: 0, w: [[[4]], [[6]]], w_scale: [1, 0.5], w_zero_point: [1, 1], y_scale: 1, y_zero_point: 0, bias: [1, 8]}
    expect: [[[7], [14]]]
  - name: padding is a real zero
    rule: [pads, strides, dilations]
    attributes: {pads: [1, 0], strides: [2], dilations: [2]}
    inputs: {x: [[[6, 7, 8, 9]]], x_scale: 1, x_zero_point: 5, w: [[[1, 10]]], w_scale: 1, w_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[20, 42]]]
  - name: SAME with a stride longer than the filter
    rule: [same-padding, auto-pad-strides, same-needs-no-padding]
    attributes: {auto_pad: SAME_LOWER, strides: [4]}
    inputs: {x: [[[1, 2, 3, 4]]], x_scale: 1, x_zero_point: 0, w: [[[1, 10]]], w_scale: 1, w_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[21]]]
  - name: SAME covers the dilated filter
    rule: same-with-dilations
    attributes: {auto_pad: SAME_UPPER, dilations: [2]}
    inputs: {x: [[[1, 2, 3]]], x_scale: 1, x_zero_point: 0, w: [[[1, 10]]], w_scale: 1, w_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[20, 31, 2]]]
generate:
  - using: convolution.qlinear_conv
    values: {x: [full, full, limits], w: [full, {between: [-60, 60]}], x_zero_point: [full, zeros], w_zero_point: [full], y_zero_point: [full, zeros]}
  - using: convolution.qlinear_conv
    size: large
    attributes: {auto_pad: [NOTSET]}
    values: {x: [full], w: [{between: [-60, 60]}], x_zero_point: [{between: [0, 8]}], w_zero_point: [zeros], y_zero_point: [full]}
    weight: 4
  # As converters to int8 leave a layer: all but x is constant, and the filters are symmetric.
  - using: convolution.qlinear_conv
    with: {symmetric: true, usual: true}
    dtypes: {T1: [int8], T2: [int8], T3: [int8]}
    values: &symmetric {x: [full], w: [{between: [-127, 127]}], x_zero_point: [full, zeros], y_zero_point: [full, zeros]}
    weight: 0.5
  - using: convolution.qlinear_conv
    size: large
    with: {symmetric: true}
    dtypes: {T1: [int8], T2: [int8], T3: [int8]}
    attributes: {auto_pad: [NOTSET]}
    values: *symmetric
