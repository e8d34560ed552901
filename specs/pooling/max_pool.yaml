format: 2
op: max_pool
summary: Gives the largest element of each window, and where it was.
uses: [sliding, auto_pad, pool]
outputs:
  y: T
  indices: {type: int64, optional: true}
attributes:
  storage_order: {type: bool, default: false}
dtypes:
  T: [floats, int8, uint8]
effort: 2
propagation: order
bindings:
  onnx: {op: MaxPool, opsets: [11, 12, 22]}
  tensorflow: MaxPool
  torch: nn.functional.max_pool2d
  jax: lax.reduce_window
  tfjs: maxPool
rules:
  formula:
    says: y is the largest element of x in each window. Padding takes no part, so it never wins.
    promised_by: all
  auto-pad-strides:
    says: With a stride, SAME gives ceil(length / stride) windows, and VALID as many as fit the bare image.
    promised_by: [onnx>=12, tensorflow, jax, tfjs]
    basis: Up to MaxPool-11, auto_pad's own description asks for an output as long as the input.
  indices:
    says: An index is the winner's row-major position in the whole of x, without padding. Any of several equal winners will do.
    promised_by: all
  column-major:
    says: With storage_order, positions in a plane count along the first spatial axis first.
    promised_by: [onnx]
  column-major-planes:
    says: With storage_order, the planes still follow each other in row-major order.
    promised_by: []
    basis: The text reads as if N and C were column-major too.
  infinity:
    says: An infinity is compared like any other value, so a window of nothing but -inf gives -inf.
    promised_by: all
  nan: {says: A window that holds a NaN gives NaN., promised_by: []}
cases:
  - name: two by two
    rule: formula
    dtype: [floats, int8, uint8]
    attributes: {kernel_shape: [2, 2]}
    inputs: {x: [[[[1, 5, 2], [7, 3, 4]]]]}
    expect: [[[[7, 5]]]]
  - {name: padding is not a zero, rule: pads, dtype: [float32, int8], attributes: {kernel_shape: [2], pads: [1, 1]}, inputs: {x: [[[-3, -5]]]}, expect: [[[-3, -3, -5]]]}
  - name: a pad as long as the kernel, and shorter than the dilated window
    rule: [wide-padding, dilations, pads]
    attributes: {kernel_shape: [2], dilations: [3], pads: [2, 0]}
    inputs: {x: [[[1, 2, 3]]]}
    expect: [[[2, 3]]]
  - {name: the odd one last, rule: same-padding, attributes: {kernel_shape: [2], auto_pad: SAME_UPPER}, inputs: {x: [[[1, 2, 3]]]}, expect: [[[2, 3, 3]]]}
  - {name: the odd one first, rule: same-padding, attributes: {kernel_shape: [2], auto_pad: SAME_LOWER}, inputs: {x: [[[1, 2, 3]]]}, expect: [[[1, 2, 3]]]}
  - {name: a last short window, rule: ceil-mode, attributes: {kernel_shape: [2], strides: [2], ceil_mode: true}, inputs: {x: [[[1, 8, 3, 5, -9]]]}, expect: [[[8, 5, -9]]]}
  - name: VALID gets no short window
    rule: ceil-with-auto-pad
    attributes: {kernel_shape: [2], strides: [2], auto_pad: VALID, ceil_mode: true}
    inputs: {x: [[[1, 8, 3, 5, 9]]]}
    expect: [[[8, 5]]]
  - name: indices run on across planes and skip padding
    rule: indices
    attributes: {kernel_shape: [2], strides: [2], pads: [1, 0]}
    inputs: {x: [[[1, 2, 3], [4, 6, 5]]]}
    expect: {y: [[[1, 3], [4, 6]]], indices: [[[0, 2], [3, 4]]]}
  - name: the top of the third column
    rule: column-major
    attributes: {kernel_shape: [2, 3], storage_order: true}
    inputs: {x: [[[[1, 2, 9], [3, 4, 5]]]]}
    expect: {y: [[[[9]]]], indices: [[[[4]]]]}
  - name: the second plane starts at 4
    rule: column-major-planes
    attributes: {kernel_shape: [2, 2], storage_order: true}
    inputs: {x: [[[[1, 9], [2, 3]], [[1, 2], [8, 3]]]]}
    expect: {y: [[[[9]], [[8]]]], indices: [[[[2]], [[5]]]]}
  - {name: nothing but -inf, rule: infinity, attributes: {kernel_shape: [2]}, inputs: {x: [[[-inf, -inf, 1, inf]]]}, expect: [[[-inf, 1, inf]]]}
  - {name: NaN in either place, rule: nan, attributes: {kernel_shape: [2]}, inputs: {x: [[[1, nan, 2, 3]]]}, expect: [[[nan, nan, 3]]]}
generate:
  - {using: pooling.pool, values: [ordinary, ordinary, distinct, negative, negative, repeated, full, limits, nan, infinity], weight: 3}
  - {using: pooling.pool, with: {usual: true}, attributes: {auto_pad: [NOTSET], ceil_mode: [true]}, values: [distinct, negative, repeated]}
  - using: pooling.pool
    with: {usual: true}
    dtypes: {T: [float32]}
    attributes: {auto_pad: [NOTSET, NOTSET, SAME_UPPER, SAME_UPPER, VALID], ceil_mode: [false]}
    values: [ordinary, negative]
  - {using: pooling.pool, with: {empty: true}, dtypes: {T: [float32]}, values: [ordinary], weight: 0.2}
  - {using: pooling.pool, size: large, attributes: {auto_pad: [NOTSET], ceil_mode: [false], storage_order: [null]}, values: [ordinary, large], weight: 2}
