# Messages in which PyTorch says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: limited support for the wider unsigned dtypes
    pattern: 'Promotion for uint16, uint32, uint64 types is not supported'
    ops: [einsum]
    sample:
      message: 'RuntimeError: Promotion for uint16, uint32, uint64 types is not supported, attempted to promote Long and UInt64'
      op: einsum
      opset: 12
      types: {T: uint64}
      attributes: {equation: 'aB,B->B'}
      inputs: [[4, 2], [2]]
  - reason: only a vector of integers from 0 up
    pattern: 'bincount only supports 1-d non-negative integral inputs'
    ops: [bincount, dense_bincount]
    sample:
      message: 'RuntimeError: bincount only supports 1-d non-negative integral inputs.'
      op: bincount
      types: {T: int64, I: int32}
      inputs: [{constant: [-1]}, {constant: 2}, null]
  - reason: no kernel for the dtype
    pattern: '"[\w ]+" not implemented for ''\w+\'''
    ops: any
    sample:
      message: 'RuntimeError: "addmm_cuda" not implemented for ''Long'''
      source: ATen/Dispatch.h. Older releases raise it as a RuntimeError
  - reason: no 16-bit floats
    pattern: 'Low precision dtypes not supported'
    ops: [det]
    sample:
      message: 'Low precision dtypes not supported. Got Half'
      source: the library's text, for every device
  - reason: only the batch or the channels may be empty
    pattern: 'Only zero batch or zero channel inputs are supported'
    ops: [conv]
    sample:
      message: 'RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [1, 1, 0, 1]'
      op: conv
      types: {T: float32}
      attributes: {pads: [4, 0, 4, 0]}
      inputs: [[1, 1, 0, 1], [1, 1, 1, 1], null]
