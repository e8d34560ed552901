# Messages in which OpenVINO says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: it lacks the op
    pattern: 'No conversion rule found for operations'
    ops: any
    dtypes: true
    sample:
      message: '-- No conversion rule found for operations: Log1p-29'
      op: log1p
      opset: 29
      types: {T: float32}
      inputs: [[2]]
  - reason: it does not know the dtype
    pattern: 'Loading input model\nUnsupported type'
    ops: any
    sample:
      message: "Loading input model\nUnsupported type"
      op: cast
      opset: 19
      types: {T: float32, U: float8_e4m3fnuz}
      attributes: {to: float8_e4m3fnuz}
      inputs: [[2]]
  - reason: no conversion between these dtypes
    pattern: 'evaluate\(\) is not implemented for op: opset\d+::Convert'
    ops: [cast, cast_like, quantize_linear, dequantize_linear]
    sample:
      message: 'Ngraph::Node::evaluate() is not implemented for op: opset1::Convert y_out (opset1::Parameter x[0]:i16[3,3,3]) -> (f4e2m1[3,3,3])'
      op: cast
      opset: 24
      types: {T: int16, U: float4_e2m1fn}
      attributes: {to: float4_e2m1fn}
      inputs: [[3, 3, 3]]
  - reason: no bfloat16 kernel for these settings
    pattern: 'evaluate\(\) is not implemented for op: opset\d+::(MaxPool|GroupNormalization) .*:bf16\['
    ops: [max_pool, group_normalization]
    sample:
      message: 'Ngraph::Node::evaluate() is not implemented for op: opset8::MaxPool indices_out (opset1::Parameter x[0]:bf16[1,1,4])'
      source: the CPU plugin, on a processor with bfloat16 instructions
  - reason: no conversion for the dtype
    pattern: 'unsupported (src|dst)_prc: \w+'
    ops: [cast, cast_like, quantize_linear, dequantize_linear]
    sample:
      message: 'unsupported src_prc: f8e5m2'
      op: cast
      opset: 23
      types: {T: float8_e5m2, U: bool}
      attributes: {to: bool}
      inputs: [[4, 1]]
  - reason: it lacks the dtype
    pattern: 'Unsupported input type \w+'
    ops: [reduce_l1, reduce_l2, reduce_log_sum, reduce_log_sum_exp, reduce_max, reduce_mean, reduce_min, reduce_prod, reduce_sum, reduce_sum_square]
    sample:
      message: 'Unsupported input type u8'
      op: reduce_min
      opset: 12
      types: {T: uint8}
      attributes: {keepdims: false}
      inputs: [[], null]
  - reason: it lacks the dtype
    pattern: '[Ii]nput element type must be f32, f16'
    ops: [resize, resize_10, upsample, dft, stft]
    sample:
      message: 'FFT op input element type must be f32, f16, or bf16'
      op: dft
      opset: 17
      types: {T: float64, I: int64}
      inputs: [[1, 4, 1], null, null]
  - reason: no bfloat16
    pattern: 'MaxRoiPool operator only supports float16, float32, and float64'
    ops: [max_roi_pool]
    sample:
      message: 'MaxRoiPool operator only supports float16, float32, and float64 datatypes.'
      op: max_roi_pool
      opset: 22
      types: {T: bfloat16}
      attributes: {pooled_shape: [2, 1], spatial_scale: 0.5}
      inputs: [[3, 1, 9, 16], [1, 5]]
  - reason: no wrap mode
    pattern: 'Unsupported padding mode: \[wrap\]'
    ops: [pad]
    sample:
      message: 'Unsupported padding mode: [wrap]'
      op: pad
      opset: 19
      types: {T: float32, I: int64}
      attributes: {mode: wrap}
      inputs: [[1], {constant: [1, 0]}, null, null]
  - reason: only spatial axes are resized
    pattern: 'only supports resize on spatial dimensions'
    ops: [resize]
    sample:
      message: "Interpolate node with name 'y_out' only supports resize on spatial dimensions(depth, height and width)"
      op: resize
      opset: 13
      types: {T: float32, R: float32}
      inputs: [[1, 1, 1, 1], null, null, {constant: [11, 7, 2, 2]}]
  - reason: only fmod for floats
    pattern: 'If the input type is floating point, then `fmod` attribute must be set to 1'
    ops: [mod]
    sample:
      message: 'If the input type is floating point, then `fmod` attribute must be set to 1.'
      op: mod
      opset: 28
      types: {T: float32}
      inputs: [[1], [1]]
  - reason: no mask of another dtype
    pattern: 'Attention mask must be boolean or match Q/K/V type'
    ops: [attention]
    sample:
      message: 'Attention mask must be boolean or match Q/K/V type (f32), got: i32'
      op: attention
      opset: 23
      types: {T1: float32, T2: float32, U: int32}
      inputs: [[1, 1, 1, 1], [1, 1, 2, 1], [1, 1, 2, 1], [1, 2], null, null, null]
      outputs: [true, false, false, false]
  - reason: only two spatial axes
    pattern: 'Col2Im ''\w+'' attribute must have size \[[24]\]'
    ops: [col2im]
    sample:
      message: "Col2Im 'dilations' attribute must have size [2]. Got: 3"
      op: col2im
      opset: 18
      types: {T: uint16}
      attributes: {strides: [3, 4, 4], dilations: [1, 1, 1], pads: [0, 0, 0, 0, 0, 0]}
      inputs: [[2, 1, 2], {constant: [1, 4, 5]}, {constant: [1, 1, 1]}]
  - reason: only two spatial axes
    pattern: 'Input must be of rank 4\. Got: [35-9]'
    ops: [deform_conv]
    sample:
      message: 'Input must be of rank 4. Got: 3'
      op: deform_conv
      opset: 19
      types: {T: float32}
      attributes: {offset_group: 3, group: 3, kernel_shape: [1], strides: [1], pads: [0, 0]}
      inputs: [[2, 3, 1], [3, 1, 1], [2, 3, 1], null, null]
  - reason: it lacks the reduction
    pattern: 'Unsupported value of attribute: `reduction`'
    ops: [scatter_elements, scatter_nd]
    sample:
      message: 'Unsupported value of attribute: `reduction`. Supported modes: `none`, `add`, `mul`, `min`, `max`, got: mean'
      op: scatter_elements
      opset: 29
      types: {T: int32, I: int32}
      attributes: {reduction: mean}
      inputs: [[2], [2], [2]]
  - reason: no training mode
    pattern: 'Training mode is not supported for Dropout'
    ops: [dropout]
    sample:
      message: 'Training mode is not supported for Dropout op'
      op: dropout
      opset: 12
      types: {T: float32, R: float32, M: bool}
      inputs: [[2], {constant: 0}, {constant: 1}]
      outputs: [true, false]
  - reason: no vector as the input
    pattern: 'Input argument must have rank of at least 2 \(input argument shape: \[\d+\]\)'
    ops: [batch_normalization]
    sample:
      message: 'Input argument must have rank of at least 2 (input argument shape: [2]).'
      op: batch_normalization
      opset: 14
      types: {T: bfloat16, S: bfloat16, M: bfloat16}
      attributes: {momentum: 0.25, training_mode: true}
      inputs: [[2], [1], [1], [1], [1]]
      outputs: [true, true, true]
  - reason: only whole blocks
    pattern: "DequantizeLinear doesn't support case when dimension of X .* cannot be divided by block_size"
    ops: [dequantize_linear]
    sample:
      message: "DequantizeLinear doesn't support case when dimension of X at axis 1 (3) cannot be divided by block_size (2)"
      op: dequantize_linear
      opset: 21
      types: {T: uint8, S: float32, U: float32}
      attributes: {block_size: 2}
      inputs: [[1, 3], [1, 2], null]
  - reason: only whole blocks
    pattern: 'axis size: \d+ must be divisible by the block size'
    ops: [quantize_linear]
    sample:
      message: 'The input data axis size: 3 must be divisible by the block size: 2'
      op: quantize_linear
      opset: 21
      types: {T: float32, S: float32, Q: int8}
      attributes: {block_size: 2}
      inputs: [[1, 3], [1, 2], [1, 2]]
  - reason: it lacks the activation
    pattern: 'Unknown activation function: \w+|Unsupported activation function'
    ops: [gru, lstm, rnn]
    sample:
      message: 'Unknown activation function: elu'
      op: rnn
      opset: 11
      types: {T: float32}
      attributes: {hidden_size: 1, activations: [Elu]}
      inputs: [[1, 1, 1], [1, 1, 1], [1, 1, 1], null, null, null]
      outputs: [false, true]
  - reason: only two spatial axes
    pattern: 'GridSample is only supported for 4D input tensors\. Got rank: [35-9]'
    ops: [grid_sample]
    sample:
      message: 'GridSample is only supported for 4D input tensors. Got rank: 3'
      op: grid_sample
      opset: 22
      types: {T: float16, G: float64}
      attributes: {mode: linear}
      inputs: [[1, 3, 2], [1, 16, 1]]
  - reason: it lacks the coordinate mode
    pattern: 'this type of coordinate transformation mode is not supported'
    ops: [resize]
    sample:
      message: 'half_pixel_symmetric - this type of coordinate transformation mode is not supported.'
      op: resize
      opset: 19
      types: {T: float32, R: float32}
      attributes: {mode: linear, coordinate_transformation_mode: half_pixel_symmetric}
      inputs: [[1, 5], null, {constant: [1.0, 0.5]}, null]
  - reason: a rank has to be known ahead of the run
    pattern: "doesn't support (?!NullNode)\\w+ operation with dynamic rank|data rank needs to be known"
    ops: graphs
    sample:
      message: "Unexpected: CPU plug-in doesn't support Reshape operation with dynamic rank. Operation name: y"
      source: a graph that reshapes to a shape of unknown length
  - reason: the weights of MatMulNBits have to be constant
    pattern: 'MatMulNBits limitation: '
    ops: [matmul_nbits]
    sample:
      message: 'MatMulNBits limitation: accepting only a constant as a B input'
      op: matmul_nbits
      opset: 1
      types: {T: float32, Z: uint8}
      attributes: {K: 16, N: 1, block_size: 16}
      inputs: [[1, 16], [1, 1, 8], [1, 1], null, null, null]
  - reason: GlobalLpPool needs the first length ahead of the run
    pattern: First dimension of input data must be static
    ops: graphs
    sample:
      message: "FrontEnd API failed with GeneralFailure: First dimension of input data must be static"
      source: a graph whose batch length has only a name
