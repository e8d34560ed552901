# Messages in which TVM says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: its frontend lacks the op
    pattern: 'operators are not supported for frontend ONNX'
    ops: any
    dtypes: true
    sample:
      message: 'The following operators are not supported for frontend ONNX: Log1p'
      op: log1p
      opset: 29
      types: {T: float32}
      inputs: [[2]]
  - reason: the op takes only another kind of dtype
    pattern: 'requires the input (tensor|indices) to have (float|integer|int64) dtype'
    ops: any
    sample:
      message: 'requires the input tensor to have float dtype. However, the given input dtype is T.int64'
      op: erf
      opset: 11
      types: {T: int64}
      inputs: [[2]]
  - reason: no test for NaN or infinity in the dtype
    pattern: 'Data type \S+ not supported for (finiteness ops|isnan op)'
    ops: any
    sample:
      message: 'InternalError: Data type T.bfloat16 not supported for isnan op. Skipping isnan op...'
      op: is_nan
      opset: 13
      types: {T: bfloat16}
      inputs: [[3]]
  - reason: no power in the dtype
    pattern: 'power only applies to float'
    ops: [pow, lp_pool, global_lp_pool]
    sample:
      message: 'InternalError: Check failed: (IsFloatType(x.ty())) is false: power only applies to float'
      op: global_lp_pool
      opset: 22
      types: {T: bfloat16}
      inputs: [[1, 2, 2]]
  - reason: no least or greatest value for the dtype
    pattern: 'Cannot decide (min|max)_value for type'
    ops: [reduce_max, reduce_min]
    sample:
      message: 'InternalError: Cannot decide min_value for typeT.bool'
      op: reduce_max
      opset: 20
      types: {T: bool}
      inputs: [[3, 2], {constant: [1]}]
  - reason: the values must be constant
    pattern: 'Only constant values currently supported'
    ops: [one_hot]
    sample:
      message: 'AssertionError: Only constant values currently supported.'
      op: one_hot
      opset: 11
      types: {T: int32, I: int64, D: int64}
      inputs: [[2], {constant: 3}, [2]]
  - reason: it lacks the reduction
    pattern: 'Only \[.*\] reductions are supported, but got'
    ops: [scatter_elements, scatter_nd]
    sample:
      message: "ValueError: Only ['update', 'add', 'mul', 'min', 'max'] reductions are supported, but got mean"
      op: scatter_elements
      opset: 29
      types: {T: int32, I: int32}
      attributes: {reduction: mean}
      inputs: [[2], [2], [2]]
  - reason: only float32
    pattern: 'GroupNormalization(-18)? currently only supports'
    ops: [group_normalization]
    sample:
      message: 'ValueError: GroupNormalization-18 currently only supports float32 inputs.'
      op: group_normalization
      opset: 18
      types: {T: float64}
      attributes: {num_groups: 1}
      inputs: [[1, 15, 1, 2], [1], [1]]
  - reason: only float32 and float16
    pattern: 'layer_norm: only support float32 and float16'
    ops: [layer_normalization]
    sample:
      message: 'InternalError: Check failed: (data_type == PrimType::Float(32) || data_type == PrimType::Float(16)) is false: layer_norm: only support float32 and float16 for now'
      op: layer_normalization
      opset: 17
      types: {T: bfloat16, U: float32}
      attributes: {axis: 2}
      inputs: [[2, 2, 2, 2, 2], [2, 2, 2], null]
      outputs: [true, true]
  - reason: only one or two spatial axes
    pattern: 'LRN only supports 3D or 4D input'
    ops: [lrn]
    sample:
      message: 'ValueError: LRN only supports 3D or 4D input, got 5D.'
      op: lrn
      opset: 11
      types: {T: float32}
      attributes: {size: 1, bias: 0.25}
      inputs: [[1, 3, 1, 2, 1]]
  - reason: it lacks the dtype
    pattern: 'Unsupported input dtype: \w+'
    ops: [top_k]
    sample:
      message: 'InternalError: Unsupported input dtype: int16'
      op: top_k
      opset: 11
      types: {T: int16}
      inputs: [[4], {constant: [2]}]
      outputs: [true, true]
  - reason: only sorted results
    pattern: 'TopK sorted must be 1 for Relax frontend'
    ops: [top_k]
    sample:
      message: 'ValueError: TopK sorted must be 1 for Relax frontend'
      op: top_k
      opset: 11
      types: {T: float32}
      attributes: {sorted: false}
      inputs: [[3], {constant: [2]}]
      outputs: [true, true]
  - reason: it lacks the dtype
    pattern: 'Unsupported (input datatype|output datatype attribute) for operation'
    ops: [quantize_linear, dequantize_linear, dynamic_quantize_linear]
    sample:
      message: 'TypeError: Unsupported input datatype for operation: T.int32'
      op: quantize_linear
      opset: 19
      types: {T: int32, S: int32, Q: uint8}
      inputs: [[1], [], null]
  - reason: it lacks the dtype of the scale or the zero point
    pattern: '(zero_point|scale) param datatype should be one of'
    ops: [quantize_linear, dequantize_linear, dynamic_quantize_linear]
    sample:
      message: "TypeError: zero_point param datatype should be one of ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'float16'], but got T.float8_e5m2"
      op: quantize_linear
      opset: 19
      types: {T: float32, S: float32, Q: float8_e5m2}
      inputs: [[1], [], []]
  - reason: it lacks the attribute
    pattern: '(blocked quantization|with saturate=0|non-default precision attribute) is not supported yet'
    ops: [quantize_linear, dequantize_linear]
    sample:
      message: 'ValueError: DequantizeLinear blocked quantization is not supported yet.'
      op: dequantize_linear
      opset: 21
      types: {T: uint8, S: float32, U: float32}
      attributes: {block_size: 2}
      inputs: [[1, 3], [1, 2], null]
  - reason: only ranks 3 to 5
    pattern: 'Only resize1d/resize2d/resize3d are supported'
    ops: [resize, resize_10]
    sample:
      message: 'AssertionError: Only resize1d/resize2d/resize3d are supported.'
      op: resize
      opset: 11
      types: {T: float32, R: float32}
      inputs: [[3], null, null, {constant: [6]}]
  - reason: it lacks the coordinate mode
    pattern: 'Unsupported coordinate_transformation_mode'
    ops: [resize]
    sample:
      message: 'ValueError: Unsupported coordinate_transformation_mode: half_pixel_symmetric'
      op: resize
      opset: 19
      types: {T: float64, R: float16}
      attributes: {mode: linear, coordinate_transformation_mode: half_pixel_symmetric, antialias: false}
      inputs: [[3, 2, 2, 1], null, null, {constant: [3, 2, 2, 3]}]
  - reason: a shape or an axis has to be a constant
    pattern: >-
      Dynamic \w+ (is|are) not (yet )?supported|(Var|Call)'> for \w+ is currently unsupported|[Oo]nly (supports? )?constant|requires
      the input new shape to be Shape|must be (a )?constant|requires a compile-time constant axis|dynamic parameters does not
      support ShapeExpr input
    ops: graphs
    sample:
      message: "ValueError: Dynamic pads are not supported yet."
      source: a graph that feeds a Pad its widths
  - reason: it lacks this part of ONNX Runtime's op
    pattern: 'AssertionError: .*(is not currently supported|currently only supports)'
    ops: [contrib_attention, skip_layer_normalization]
    sample:
      message: 'AssertionError: unidirectional attention is not currently supported'
      op: contrib_attention
      opset: 1
      types: {T: float32}
      attributes: {num_heads: 1, unidirectional: true}
      inputs: [[1, 1, 2], [2, 6], [6], [1, 1], null, null]
  - reason: Squeeze and Unsqueeze need the input's shape ahead of the run
    pattern: requires a statically known input rank|only statically known unit-size axes can be squeezed
    ops: graphs
    sample:
      message: "ValueError: Unsqueeze requires a statically known input rank."
      source: a graph that reshapes to a shape of unknown length
