# Messages in which ONNX Runtime says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: no kernel for these dtypes
    pattern: 'NOT_IMPLEMENTED : (Could not find an implementation|Failed to find kernel) for'
    ops: any
    dtypes: true
    sample:
      message: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Relu(14) node with name 'nt1'"
      op: relu
      opset: 14
      types: {T: int64}
      inputs: [[3]]
  - reason: its status code for a missing feature
    pattern: '\[ONNXRuntimeError\] : 9 : NOT_IMPLEMENTED'
    ops: any
    sample:
      message: 'NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED'
      source: the status code NOT_IMPLEMENTED, as the Python API words it
  - reason: the opset is too new
    pattern: 'Current official support for domain \S+ is till opset'
    ops: any
    dtypes: true
    sample:
      message: 'Current official support for domain ai.onnx is till opset 28.'
      op: log1p
      opset: 29
      types: {T: float32}
      inputs: [[2]]
  - reason: the IR version is too new
    pattern: 'Unsupported model IR version: \d+, max supported IR version'
    ops: any
    dtypes: true
    sample:
      message: 'Unsupported model IR version: 99, max supported IR version: 14'
      source: a model of IR version 99
  - reason: it does not know the op
    pattern: 'No Op registered for \w+ with domain_version|is not a registered function/op'
    ops: any
    dtypes: true
    sample:
      message: 'No Op registered for Gelu with domain_version of 19'
      source: a Gelu node at opset 19, before the op came
  - reason: the provider has no kernel for the node
    pattern: 'assigned to the default CPU EP, but fallback to CPU EP has been explicitly disabled'
    ops: any
    sample:
      message: 'This session contains graph nodes that are assigned to the default CPU EP, but fallback to CPU EP has been explicitly disabled by the user.'
      source: the library's text, for providers other than the CPU's
  - reason: its Python API cannot pass the dtype
    pattern: "No corresponding Numpy type for Tensor Type|can't be converted to MLDataType"
    ops: any
    sample:
      message: 'RuntimeError: No corresponding Numpy type for Tensor Type. bfloat16'
      source: a Cast to bfloat16 through onnxruntime.backend
  - reason: a past cache needs the present outputs
    pattern: 'does not support past_(key|value) provided and present_(key|value) being null'
    ops: [attention]
    sample:
      message: 'The implementation does not support past_key provided and present_key being null.'
      source: the library's text
  - reason: no bfloat16 result
    pattern: 'DequantizeLinear into BFLOAT16 is not implemented yet'
    ops: [dequantize_linear]
    sample:
      message: 'DequantizeLinear into BFLOAT16 is not implemented yet.'
      source: the library's text
  - reason: no sequence longer than the cache
    pattern: 'Updating cos_cache and sin_cache in RotaryEmbedding is not currently supported'
    ops: [rotary_embedding]
    sample:
      message: "Name:'nt1' Status Message: Updating cos_cache and sin_cache in RotaryEmbedding is not currently supported"
      op: rotary_embedding
      opset: 23
      types: {T: float32}
      attributes: {interleaved: false, num_heads: 1}
      inputs: [[1, 1, 5, 8], {constant: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}, {constant: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}, {constant: [[1, 1, 1, 1, 1]]}]
  - reason: no dilations with SAME padding
    pattern: 'Dilation not supported for AutoPadType::SAME_UPPER'
    ops: [conv, conv_integer, qlinear_conv, fused_conv]
    sample:
      message: "Name:'nt1' Status Message: Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER."
      op: conv
      opset: 11
      types: {T: float32}
      attributes: {auto_pad: SAME_UPPER, dilations: [2]}
      inputs: [[1, 1, 3], [1, 1, 2], null]
  - reason: only one zero point for the weights
    pattern: 'Non per-tensor quantization is not supported now'
    ops: [conv_integer]
    sample:
      message: 'Non per-tensor quantization is not supported now.'
      op: conv_integer
      opset: 11
      types: {T1: uint8, T2: uint8}
      inputs: [[1, 1, 2], [2, 1, 1], null, [2]]
  - reason: only two spatial axes
    pattern: 'Input X must be 4D \(N, C, H, W\)'
    ops: [deform_conv]
    sample:
      message: 'deform_conv_attributes.h:122 DeformConvValidateAndParse Input X must be 4D (N, C, H, W).'
      op: deform_conv
      opset: 19
      types: {T: float32}
      attributes: {offset_group: 3, group: 3, kernel_shape: [1], strides: [1], pads: [0, 0]}
      inputs: [[2, 3, 1], [3, 1, 1], [2, 3, 1], null, null]
  - reason: no such reduction in this dtype
    pattern: 'data type is not supported with Scatter\w+ opset \d+ when reduction is'
    ops: [scatter_elements, scatter_nd]
    sample:
      message: "Name:'nt1' Status Message: CPU execution provider: BFloat16 data type is not supported with ScatterND opset 16 when reduction is 'mul'."
      op: scatter_nd
      opset: 16
      types: {T: bfloat16, I: int64}
      attributes: {reduction: mul}
      inputs: [[8], [4, 1], [4]]
  - reason: only one zero point for the first matrix
    pattern: 'zero point must be a scalar or 1D tensor of size 1'
    ops: [matmul_integer, qlinear_matmul]
    sample:
      message: 'MatmulInteger : input1 zero point must be a scalar or 1D tensor of size 1'
      op: matmul_integer
      opset: 11
      types: {A: int8, B: uint8}
      inputs: [[8, 1], [1, 1], [8], null]
  - reason: no such precision
    pattern: 'CPU QuantizeLinear only supports precision'
    ops: [quantize_linear]
    sample:
      message: 'CPU QuantizeLinear only supports precision 0 (use scale type), FLOAT, and FLOAT16.'
      op: quantize_linear
      opset: 24
      types: {T: float32, S: float32, Q: uint8}
      attributes: {precision: bfloat16}
      inputs: [[2, 4, 5], [4], [4]]
  - reason: no zero point but 0 in this dtype
    pattern: 'DequantizeLinear with type \w+ should have no zero point or all zero points should be 0'
    ops: [dequantize_linear]
    sample:
      message: 'DequantizeLinear with type float8 should have no zero point or all zero points should be 0'
      op: dequantize_linear
      opset: 19
      types: {T: float8_e4m3fn, S: float32, U: float32}
      inputs: [[1], [], []]
  - reason: no float64
    pattern: '(GRU|LSTM|RNN) operator does not support double yet'
    ops: [gru, lstm, rnn]
    sample:
      message: "Name:'nt1' Status Message: GRU operator does not support double yet"
      op: gru
      opset: 11
      types: {T: float64}
      attributes: {hidden_size: 1}
      inputs: [[1, 1, 1], [1, 3, 1], [1, 3, 1], null, null, [1, 1, 1]]
      outputs: [false, true]
  - reason: no batch-first layout
    pattern: 'Batchwise recurrent operations \(layout == 1\) are not supported'
    ops: [gru, lstm, rnn]
    sample:
      message: 'Batchwise recurrent operations (layout == 1) are not supported. If you need support create a github issue with justification.'
      op: rnn
      opset: 14
      types: {T: float32}
      attributes: {hidden_size: 1, layout: 1}
      inputs: [[2, 1, 1], [1, 1, 1], [1, 1, 1], null, null, null]
      outputs: [false, true]
  - reason: only two or three spatial axes
    pattern: 'Only 4-D or 5-D tensor is supported'
    ops: [grid_sample]
    sample:
      message: 'Only 4-D or 5-D tensor is supported'
      op: grid_sample
      opset: 22
      types: {T: float32, G: float16}
      attributes: {mode: nearest}
      inputs: [[1, 9, 3], [1, 33, 1]]
  - reason: cubic only with two spatial axes
    pattern: 'Only support GridSample Cubic mode in 4-D cases'
    ops: [grid_sample]
    sample:
      message: 'Only support GridSample Cubic mode in 4-D cases.'
      op: grid_sample
      opset: 20
      types: {T: float32, G: float32}
      attributes: {mode: cubic, align_corners: false}
      inputs: [[1, 2, 2, 2, 4], [1, 1, 2, 3, 3]]
  - reason: it interpolates only along certain axes
    pattern: "'(Cubic|Linear)' mode only support"
    ops: [resize, resize_10, upsample]
    sample:
      message: "1 : FAIL : upsamplebase.h:553 ScalesValidation 'Linear' mode only supports:"
      op: resize
      opset: 18
      types: {T: float16, R: float32}
      attributes: {mode: linear, exclude_outside: false, antialias: true, axes: [0]}
      inputs: [[7], null, {constant: [0.1428571492433548]}, null]
  - reason: no attention_bias with a past
    pattern: 'Attention cannot have both past and attention_bias'
    ops: [contrib_attention]
    sample:
      message: "Name:'nt1' Status Message: Attention cannot have both past and attention_bias"
      op: contrib_attention
      opset: 1
      types: {T: float32}
      attributes: {num_heads: 1}
      inputs: [[1, 1, 2], [2, 6], [6], null, [2, 1, 1, 1, 2], [1, 1, 1, 2]]
      outputs: [true, true]
  - reason: 8-bit weights only with packed zero points
    pattern: 'does not support 8-bit weights with floating-point zero points'
    ops: [matmul_nbits]
    sample:
      message: 'MatMulNBits on CPU does not support 8-bit weights with floating-point zero points; use uint8 zero points.'
      op: matmul_nbits
      opset: 1
      types: {T: float32, Z: float32}
      attributes: {K: 16, N: 1, bits: 8, block_size: 16}
      inputs: [[1, 16], [1, 1, 16], [1, 1], [1, 1], null, null]
  - reason: neither the provider nor the CPU has a kernel for the node
    pattern: 'Provider type for \w+ node with name .* is not set'
    ops: any
    sample:
      message: "Provider type for Relu node with name 'nt1' is not set."
      source: a Relu in int64, with provider=webgpu
  - reason: the WebGPU kernel lacks the attribute or the output
    pattern: '(column major storage_order|The Indices output) is not supported yet'
    ops: [max_pool]
    sample:
      message: 'Using column major storage_order is not supported yet.'
      source: provider=webgpu
  - reason: it lacks the activation on WebGPU
    pattern: 'Unsupported (GRU|LSTM) activation for WebGPU'
    ops: [gru, lstm]
    sample:
      message: 'Unsupported GRU activation for WebGPU: Elu'
      source: the WebGPU provider 0.4.0
  - reason: it lacks the reduction in this dtype on WebGPU
    pattern: 'Reduction is not supported for data type'
    ops: [scatter_nd, scatter_elements]
    sample:
      message: 'ScatterND: Reduction is not supported for data type output_element_t'
      source: the WebGPU provider 0.4.0
  - reason: its diagonal has to fit 32 bits on WebGPU
    pattern: 'k is out of range for WebGPU Trilu'
    ops: [trilu]
    sample:
      message: 'k is out of range for WebGPU Trilu.'
      source: the WebGPU provider 0.4.0
  - reason: it has no training mode on WebGPU
    pattern: 'trainingMode is not supported yet'
    ops: [batch_normalization]
    sample:
      message: 'BatchNormalization trainingMode is not supported yet.'
      source: the WebGPU provider 0.4.0
  - reason: it has no groups in three dimensions on WebGPU
    pattern: 'Conv3D does not support grouped convolution'
    ops: [conv, fused_conv]
    sample:
      message: 'Conv3D does not support grouped convolution (group=2).'
      source: the WebGPU provider 0.4.0
  - reason: it has only one and two dimensions on WebGPU
    pattern: 'Only Conv2d or Conv1d are supported'
    ops: [conv_transpose]
    sample:
      message: 'Only Conv2d or Conv1d are supported.'
      source: the WebGPU provider 0.4.0
  - reason: it interpolates only along certain axes on WebGPU
    pattern: 'Only bilinear/trilinear and bicubic modes are supported'
    ops: [resize, resize_10, upsample]
    sample:
      message: 'Only bilinear/trilinear and bicubic modes are supported in Resize'
      source: the WebGPU provider 0.4.0
  - reason: it lacks the input on WebGPU
    pattern: 'input `\w+` not implemented for webgpu'
    ops: [multi_head_attention]
    sample:
      message: 'input `key_padding_mask` not implemented for webgpu'
      source: the WebGPU provider 0.4.0
