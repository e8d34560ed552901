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
