# Messages in which iree says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: its importer lacks the dtype
    pattern: 'Unknown ONNX tensor element type'
    ops: any
    dtypes: true
    sample:
      message: 'Unknown ONNX tensor element type: 23'
      op: cast
      opset: 24
      types: {T: float4_e2m1fn, U: float32}
      attributes: {to: float32}
      inputs: [[1]]
  - reason: its Python API lacks the dtype
    pattern: 'could not map dtype'
    ops: any
    dtypes: true
    sample:
      message: 'could not map dtype dtype(uint4) to element type: mapping not found'
      op: cast
      opset: 24
      types: {T: uint4, U: bool}
      attributes: {to: bool}
      inputs: [[12]]
  - reason: no lowering takes the op in this form
    pattern: 'failed to legalize operation torch\.[\w.]+ that was explicitly marked illegal'
    ops: any
    sample:
      message: 'failed to legalize operation torch.operator that was explicitly marked illegal'
      op: nonzero
      opset: 11
      types: {T: float32}
      inputs: [[1]]
  - reason: it cannot drop boxes by their score
    pattern: 'unimplemented: score_threshold should be <= min'
    ops: [non_max_suppression]
    sample:
      message: 'RuntimeError: Error invoking function: <vm>:0: FAILED_PRECONDITION; unimplemented: score_threshold should be <= min(scores); '
      op: non_max_suppression
      opset: 11
      types: {T: float32}
      inputs: [[1, 3, 4], [1, 1, 3], {constant: [5]}, null, {constant: [0.5]}]
