# Messages in which executorch says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: the op is outside Core ATen
    pattern: 'Operator \S+ is not in Core ATen opset'
    ops: any
    sample:
      message: 'Operator torch._ops.aten.bitwise_left_shift.Tensor is not in Core ATen opset (https:/torch.compiler_ir.html#core-aten-ir)."'
      op: left_shift
      opset: 11
      types: {T: uint8}
      inputs: [[1], [1]]
  - reason: the Edge dialect lacks the dtype for the op
    pattern: 'These operators are taking Tensor inputs with mismatched dtypes'
    ops: any
    dtypes: true
    sample:
      message: 'These operators are taking Tensor inputs with mismatched dtypes:'
      op: cast
      opset: 19
      types: {T: float32, U: float8_e4m3fn}
      attributes: {saturate: false, to: float8_e4m3fn}
      inputs: [[1, 1, 1]]
  - reason: the kernel lacks the dtype
    pattern: 'Unhandled dtype \w+ for'
    ops: any
    dtypes: true
    sample:
      message: 'Unhandled dtype UInt16 for dim_order_ops::_to_dim_order_copy.out'
      op: cast
      opset: 11
      types: {T: uint16, U: float16}
      attributes: {to: float16}
      inputs: [[1]]
  - reason: the runtime has no kernel for the op
    pattern: 'kernel ''\S+'' not found'
    ops: any
    sample:
      message: "kernel 'aten::max_pool3d_with_indices.out' not found."
      op: max_pool
      opset: 12
      types: {T: float32}
      attributes: {kernel_shape: [1, 1, 1]}
      inputs: [[1, 1, 2, 2, 2]]
  - reason: it cannot export a shape that depends on the values
    pattern: 'Could not guard on data-dependent expression'
    ops: any
    sample:
      message: 'Could not guard on data-dependent expression u7 < 1 (unhinted: u7 < 1).  (Size-like symbols: u'
      op: nonzero
      opset: 11
      types: {T: float32}
      inputs: [[1]]
  - reason: it lacks strides of 0
    pattern: '0 in strides is not supported'
    ops: any
    sample:
      message: '0 in strides is not supported for ExecuTorch.'
      op: nonzero
      opset: 11
      types: {T: float32}
      inputs: [[0]]
  - reason: its XNNPACK delegate cannot pass an input through
    pattern: 'pass through arguments, which are not supported in XNNPACK'
    ops: any
    sample:
      message: 'pass through arguments, which are not supported in XNNPACK'
      source: a graph of the pattern repeated_outputs
  - reason: its real FFT gives one side only
    pattern: 'onesided=False is not supported yet'
    ops: [dft, stft]
    sample:
      message: '[op_fft_r2c.cpp:32] Check failed (onesided): onesided=False is not supported yet in _fft_r2c'
      op: dft
      opset: 20
      types: {T: float32, I: int64}
      inputs: [[1, 2, 1], null, null]
  - reason: its convolution lacks the rank
    pattern: 'Expect input tensor to be 3-D or 4-D'
    ops: [conv, conv_transpose]
    sample:
      message: '[kernel_ops_util.cpp:394] Check failed (in.dim() == 3 || in.dim() == 4): Expect input tensor to be 3-D or 4-D, but got, 5.'
      op: conv_transpose
      opset: 11
      types: {T: float32}
      attributes: {strides: [1, 1, 1], auto_pad: NOTSET, group: 2, kernel_shape: [1, 2, 3]}
      inputs: [[1, 2, 1, 4, 1], [2, 2, 1, 2, 3], null]
  - reason: its indices have to be int64
    pattern: 'Expected dtype int64 for index'
    ops: any
    sample:
      message: 'Expected dtype int64 for index'
      op: scatter_elements
      opset: 18
      types: {T: float32, I: int32}
      inputs: [[2], [1], [1]]
