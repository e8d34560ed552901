includes: [tvm]
limits:
  - reason: its frontend reverses one axis only
    pattern: 'does not support multi-axis yet'
    ops: any
    sample:
      message: 'AssertionError: TFLite does not support multi-axis yet'
      op: flip
      types: {T: float32}
      attributes: {axes: [-2, -1]}
      inputs: [[1, 1]]
