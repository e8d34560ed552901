# Messages in which torch-onnx says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: the exporter has no translation of the op
    pattern: 'No ONNX function found for'
    ops: any
    sample:
      message: 'No ONNX function found for <OpOverload(op=''aten.view'', overload=''dtype'')>. F'
      op: bit_cast
      opset: 26
      types: {T: int32, U: int32}
      attributes: {to: int32}
      inputs: [[1]]
