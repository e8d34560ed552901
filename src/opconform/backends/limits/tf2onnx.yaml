# Messages in which tf2onnx says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: it lacks the op
    pattern: 'Tensorflow op \[.*\] is not supported'
    ops: any
    sample:
      message: 'Tensorflow op [Invert: Invert] is not supported'
      op: bitwise_not
      opset: 18
      types: {T: int32}
      inputs: [[1]]
  - reason: it lacks the dtype for the op
    pattern: 'dtype \d+ is not supported in onnx for now'
    ops: any
    dtypes: true
    sample:
      message: 'dtype 10 is not supported in onnx for now'
      op: is_inf
      opset: 20
      types: {T: float16}
      inputs: [[1]]
  - reason: its bincount takes no weights
    pattern: 'Non-empty weights not yet supported for bincount'
    ops: [bincount]
    sample:
      message: 'ValueError: make_sure failure: Non-empty weights not yet supported for bincount'
      op: bincount
      opset: 18
      types: {T: float32, I: int32}
      inputs: [[1], {constant: 1}, [1]]
  - reason: it cannot cast the dtype for the op
    pattern: 'don''t know how to cast type \d+ on node'
    ops: any
    dtypes: true
    sample:
      message: 'RuntimeError: don''t know how to cast type 10 on node x0'
      op: log
      opset: 11
      types: {T: float16}
      inputs: [[1]]
  - reason: an input has to be constant
    pattern: 'get tensor value: .* must be Const'
    ops: any
    sample:
      message: 'ValueError: get tensor value: ''strided_slice__10373'' must be Const'
      op: one_hot
      opset: 11
      types: {T: int32, I: int64, D: int64}
      inputs: [[1], {constant: 3}, [2]]
  - reason: its one_hot takes only a vector
    pattern: 'onehot op: only rank1 is supported'
    ops: [one_hot]
    sample:
      message: 'ValueError: onehot op: only rank1 is supported'
      op: one_hot
      opset: 28
      types: {T: int32, I: int64, D: int64}
      inputs: [[1, 1], {constant: 5}, [2]]
  - reason: its segment ops lack unsigned integers
    pattern: 'dtype for Segment ops must be float or int'
    ops: any
    dtypes: true
    sample:
      message: 'ValueError: make_sure failure: dtype for Segment ops must be float or int'
      op: segment_sum
      types: {T: uint8, I: int32}
      inputs: [[1], [1], null]
  - reason: it takes only the magnitude of an FFT
    pattern: 'Current implementation of (RFFT|FFT)'
    ops: [dft, stft]
    sample:
      message: 'ValueError: make_sure failure: Current implementation of RFFT or FFT only allows ComplexAbs as consumer not {''Real'', ''Imag''}'
      op: dft
      opset: 20
      types: {T: float32, I: int64}
      attributes: {onesided: true}
      inputs: [[1, 2, 1], null, null]
  - reason: it cannot write a constant of the dtype
    pattern: 'unsupported numpy dtype ''\w+'' for mapping to onnx'
    ops: any
    sample:
      message: 'ValueError: unsupported numpy dtype ''bfloat16'' for mapping to onnx'
      op: eye_like
      opset: 22
      types: {T: bfloat16, U: bfloat16}
      inputs: [[191, 269]]
  - reason: the range of a fake quantization has to be one constant
    pattern: 'requires const scalar value for'
    ops: any
    sample:
      message: 'ValueError: make_sure failure: FakeQuantWithMinMaxVars node FakeQuantWithMinMaxVars requires const scalar value for min'
      op: qlinear_conv
      opset: 11
      types: {T1: int8, T2: int8, T3: int8}
      inputs: [[1, 1, 1], [], [], [1, 1, 1], [], {constant: 0}, [], [], null]
  - reason: its segment ids have to be a vector
    pattern: 'Segment ops only supported for segments of rank 1'
    ops: any
    sample:
      message: 'ValueError: make_sure failure: Segment ops only supported for segments of rank 1, not 2'
      op: unsorted_segment_sum
      types: {T: float32, I: int64}
      inputs: [[1, 1], [1, 1], {constant: 2}]
  - reason: a graph has no range in the dtype
    pattern: 'Unsupported dtype\d+ for ''\{\{node Range'
    ops: [range]
    sample:
      message: "ValueError: Unsupported dtype19 for '{{node Range}} = Range[Tidx=DT_HALF](Const, Const_1, Const_2)' with input shapes: [], [],"
      op: range
      opset: 27
      types: {T: float16}
      inputs: [{constant: 1}, {constant: 7}, {constant: 2}]
