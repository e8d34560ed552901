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
