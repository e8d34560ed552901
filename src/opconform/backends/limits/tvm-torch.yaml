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
  - reason: its group normalization lacks the dtype
    pattern: 'group_norm: only support float32 and float16'
    ops: any
    dtypes: true
    sample:
      message: 'group_norm: only support float32 and float16'
      op: group_normalization
      opset: 21
      types: {T: float64}
      attributes: {num_groups: 1}
      inputs: [[1, 3, 1, 4], {constant: [1.0, 2.0, 3.0]}, {constant: [1.0, 2.0, 3.0]}]
