format: 2
op: prelu
summary: Scales the negative elements of x by a slope that broadcasts to x.
inputs: {x: T, slope: T}
outputs: {y: T}
dtypes:
  T: [floats, int32, int64, uint32, uint64]
accuracy: rounded
elementwise: true
bindings:
  onnx: {op: PRelu, opsets: [11, 16]}
  tensorflow: {op: Relu, composed: true}
  torch: nn.functional.prelu
  jax: nn.leaky_relu
  tfjs: prelu
rules:
  formula:
    says: y is x where x >= 0, and slope * x elsewhere.
    promised_by: all
  slope-broadcast:
    says: slope lines up with the last axes of x, and each of its axes has x's length or 1.
    promised_by: all
    basis: tfjs broadcasts its binary ops as NumPy does. torch is given only one slope, or one for each channel.
  slope-shape:
    says: A slope that does not broadcast to x, or that would make the result larger than x, is refused.
    promised_by: []
    basis: ONNX makes such a model invalid, but does not say that a runtime must notice.
  infinity:
    says: The formula holds for infinities too, so +inf stays and -inf is scaled.
    promised_by: [onnx, jax, tfjs]
    basis: The formula of torch and Keras, max(0, x) + slope * min(0, x), is NaN for an infinite slope.
cases:
  - name: only negative elements are scaled
    rule: formula
    dtype: floats
    inputs: {x: [-4, 0, 3], slope: [0.25, 7, 7]}
    expect: [-1, 0, 3]
  - name: integers
    rule: formula
    dtype: [int32, int64]
    inputs: {x: [-4, -5, 3], slope: [2, -3, 9]}
    expect: [-8, 15, 3]
  - name: unsigned values are never scaled
    rule: formula
    dtype: uint32
    inputs: {x: [4294967295, 1], slope: [2, 2]}
    expect: [4294967295, 1]
  - name: a scalar slope
    rule: slope-broadcast
    inputs: {x: [[-2, 2], [-6, -8]], slope: 0.5}
    expect: [[-1, 2], [-3, -4]]
  - name: a vector slope goes with the last axis
    rule: slope-broadcast
    inputs: {x: [[[-4, -4], [-8, -8]]], slope: [0.5, 0.25]}
    expect: [[[-2, -1], [-4, -2]]]
  - name: one slope for each channel
    rule: slope-broadcast
    inputs: {x: [[[[-4, -8]], [[-4, -8]]]], slope: [[[0.5]], [[0.25]]]}
    expect: [[[[-2, -4]], [[-1, -2]]]]
  - name: slope varies along a leading axis
    rule: slope-broadcast
    inputs: {x: [[-4, -8], [-12, -16]], slope: [[0.5], [0.25]]}
    expect: [[-2, -4], [-3, -4]]
  - name: a slope of the wrong length
    rule: slope-shape
    inputs: {x: [[-1, -2, -3], [1, 2, 3]], slope: [0.5, 0.25]}
    expect: refusal
  - name: a slope larger than x
    rule: slope-shape
    inputs: {x: [-1, -2], slope: [[0.5], [0.25]]}
    expect: refusal
  - name: both infinities survive a positive slope
    rule: infinity
    inputs: {x: [-inf, 3, inf, -8], slope: [0.125, 2, 0.75, 0.5]}
    expect: [-inf, 3, inf, -4]
generate:
  - using: elementwise.one_way
    values: {x: [ordinary, negative, any], slope: [ordinary, nonzero, positive, distinct]}
    weight: 12
  - using: elementwise.same_shape
    values: [pointwise]
    weight: 6
  - using: elementwise.mismatched
    values: [ordinary]
  - using: elementwise.empty_broadcasts
    values: [positive]
    weight: 1.3
    with: {one_way: true}
  - using: elementwise.real_broadcasts
    size: large
    with: {one_way: true}
    values: {x: [ordinary], slope: [nonzero]}
    weight: 1.5
