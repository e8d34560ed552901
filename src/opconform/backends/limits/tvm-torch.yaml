# Messages in which tvm-torch says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: its frontend lacks the op
    pattern: 'Unsupported function types'
    ops: any
    sample:
      message: 'Unsupported function types [''nonzero.default'']'
      op: nonzero
      opset: 11
      types: {T: float32}
      inputs: [[1]]
  - reason: its normalization lacks the dtype
    pattern: '_norm: only support float32 and float16'
    ops: any
    dtypes: true
    sample:
      message: 'group_norm: only support float32 and float16'
      op: group_normalization
      opset: 21
      types: {T: float64}
      attributes: {num_groups: 1}
      inputs: [[1, 3, 1, 4], {constant: [1.0, 2.0, 3.0]}, {constant: [1.0, 2.0, 3.0]}]
  - reason: its top_k is always sorted
    pattern: 'Currently supports only sorted output'
    ops: [top_k]
    sample:
      message: 'AssertionError: Currently supports only sorted output for topk operator.'
      op: top_k
      opset: 11
      types: {T: float32}
      attributes: {sorted: false}
      inputs: [[1], {constant: [1]}]
      outputs: [true, true]
  - reason: its convolutions lack the rank
    pattern: 'Unsupported (transposed )?convolution dimensionality'
    ops: [conv, conv_transpose]
    sample:
      message: 'ValueError: Unsupported transposed convolution dimensionality: 5'
      op: conv_transpose
      opset: 11
      types: {T: float32}
      attributes: {strides: [1, 1, 1], auto_pad: NOTSET, group: 2, kernel_shape: [1, 2, 3]}
      inputs: [[1, 2, 1, 4, 1], [2, 2, 1, 2, 3], null]
