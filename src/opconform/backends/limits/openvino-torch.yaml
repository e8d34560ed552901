includes: [openvino]
limits:
  - reason: its average pool takes no divisor
    pattern: 'do not support divisor_override input'
    ops: [sum_pool]
    sample:
      message: '[PyTorch Frontend] Translation for aten::avg_pool2d do not support divisor_override input.'
      op: sum_pool
      types: {T: float32}
      attributes: {kernel_shape: [1, 2], strides: [1, 1], padding: [0, 1], divisor: 8}
      inputs: [[1, 1, 1, 2]]
  - reason: its search_sorted gives int64 only
    pattern: 'searchsorted\(out_int32=true\) unsupported'
    ops: [search_sorted]
    sample:
      message: '[PyTorch Frontend] aten::searchsorted(out_int32=true) unsupported'
      op: search_sorted
      types: {T: float32}
      inputs: [[1], [1]]
  - reason: it samples only images
    pattern: 'The supported shape of the input data tensor is 4D'
    ops: [grid_sample]
    sample:
      message: 'The supported shape of the input data tensor is 4D.'
      op: grid_sample
      opset: 22
      types: {T: float32, G: float32}
      attributes: {padding_mode: border, align_corners: false}
      inputs: [[1, 2, 2, 4, 2], [1, 1, 2, 2, 3]]
