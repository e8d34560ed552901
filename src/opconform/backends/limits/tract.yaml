# Messages in which tract says that it lacks a feature. docs/backends.md says what may be listed.
limits:
  - reason: it lacks the dtype
    pattern: 'Unknown DatumType \w+'
    ops: any
    sample:
      message: "TractError: translating to fact: Tensor { elem_type: Bfloat16, shape: Some(TensorShapeProto { dim: [] }) }\n\nCaused by:\n    Unknown DatumType Bfloat16"
      op: hard_swish
      opset: 22
      types: {T: bfloat16}
      inputs: [[]]
  - reason: it does not know the dtype
    pattern: 'unknown ONNX TensorProto\.DataType'
    ops: any
    sample:
      message: "TractError: Building node nt1 (Cast)\n\nCaused by:\n    unknown ONNX TensorProto.DataType (24): unknown enumeration value 24"
      op: cast
      opset: 24
      types: {T: float16, U: float8_e8m0fnu}
      attributes: {to: float8_e8m0fnu}
      inputs: [[]]
  - reason: it lacks the op
    pattern: 'node #\d+ "[^"]*" Unimplemented\(\w+\)'
    ops: any
    sample:
      message: "TractError: Translating node #1 \"nt1\" Unimplemented(Unique) ToTypedTranslator\n\nCaused by:\n    Operator can not be made a TypedOp."
      op: unique
      opset: 11
      types: {T: int64}
      inputs: [[4]]
      outputs: [true, false, false, false]
  - reason: no kernel for the dtype
    pattern: '\w+ does not support ([FIU]\d+|Bool)\b'
    ops: any
    sample:
      message: "TractError: Evaluating #1 \"nt1\" Erf\n\nCaused by:\n    Erf does not support I32"
      op: erf
      opset: 11
      types: {T: int32}
      inputs: [[3]]
  - reason: no arithmetic in the dtype
    pattern: '\b(Bool|U32|U64) is not a number'
    ops: any
    sample:
      message: "TractError: Evaluating #1 \"nt1\" Reduce<ArgMax(false)>\n\nCaused by:\n    U32 is not a number"
      op: argmax
      opset: 11
      types: {T: uint32}
      inputs: [[2, 3]]
  - reason: it holds an int64 result as a dimension, which its API cannot return
    pattern: 'Unsupported DatumType in the public API TDim'
    ops: any
    sample:
      message: 'TractError: Unsupported DatumType in the public API TDim'
      op: size
      opset: 11
      types: {T: bool}
      inputs: [[]]
  - reason: it lacks the input or attribute
    pattern: 'Attention: \w+( input)? is not supported'
    ops: [attention]
    sample:
      message: "TractError: Building node nt1 (Attention)\n\nCaused by:\n    Attention: nonpad_kv_seqlen input is not supported"
      op: attention
      opset: 24
      types: {T1: float32, T2: float32, U: float32}
      attributes: {is_causal: true}
      inputs: [[1, 1, 1, 1], [1, 1, 3, 1], [1, 1, 3, 1], null, null, null, [1]]
      outputs: [true, false, false, false]
  - reason: no boolean mask
    pattern: 'Mask must be floating point'
    ops: [attention]
    sample:
      message: '2: Mask must be floating point'
      op: attention
      opset: 23
      types: {T1: float32, T2: float32, U: bool}
      inputs: [[1, 1, 1, 1], [1, 1, 3, 1], [1, 1, 3, 1], [1, 3], null, null, null]
      outputs: [true, false, false, false]
  - reason: no output whose shape depends on an input's values
    pattern: 'Compress can not be typed'
    ops: [compress]
    sample:
      message: "TractError: Translating node #2 \"nt1\" Compress ToTypedTranslator\n\nCaused by:\n    Node #2 \"nt1\" Compress can not be typed"
      op: compress
      opset: 11
      types: {T: uint8}
      inputs: [[2], [2]]
  - reason: the depth and the values must be constant
    pattern: 'Expected dim and value to be determined'
    ops: [one_hot]
    sample:
      message: "TractError: Translating node #3 \"nt1\" OneHot ToTypedTranslator\n\nCaused by:\n    Expected dim and value to be determined, got ,I64🟰 ,I64 3 ◻️,I64 3 📐3 and 2,I32"
      op: one_hot
      opset: 11
      types: {T: int32, I: int64, D: int64}
      inputs: [[2], {constant: 3}, [2]]
  - reason: it lacks the reduction
    pattern: 'Unknown scatter reduction: mean'
    ops: [scatter_elements, scatter_nd]
    sample:
      message: "TractError: Building node nt1 (ScatterElements)\n\nCaused by:\n    Unknown scatter reduction: mean"
      op: scatter_elements
      opset: 29
      types: {T: int32, I: int32}
      attributes: {reduction: mean}
      inputs: [[2], [2], [2]]
  - reason: the parameters must be constant
    pattern: 'Params are not const'
    ops: [batch_normalization]
    sample:
      message: "TractError: Translating node #5 \"nt1\" BatchNorm ToTypedTranslator\n\nCaused by:\n    Params are not const"
      op: batch_normalization
      opset: 15
      types: {T: float16, S: float16, M: float16}
      inputs: [[3, 3, 3, 3], [3], [3], [3], [3]]
  - reason: the scale and the zero point must be constant
    pattern: 'y_(scale|zero_point) must be a const'
    ops: [quantize_linear, dequantize_linear]
    sample:
      message: "TractError: Translating node #2 \"nt1\" QuantizeLinear ToTypedTranslator\n\nCaused by:\n    y_scale must be a const"
      op: quantize_linear
      opset: 11
      types: {T: float32, S: float32, Q: uint8}
      inputs: [[3], [], null]
  - reason: no blocks
    pattern: 'blocked quantization is not supported'
    ops: [quantize_linear, dequantize_linear]
    sample:
      message: "TractError: Building node nt1 (DequantizeLinear)\n\nCaused by:\n    DequantizeLinear: blocked quantization is not supported"
      op: dequantize_linear
      opset: 21
      types: {T: uint8, S: float32, U: float32}
      attributes: {block_size: 2}
      inputs: [[1, 3], [1, 2], null]
  - reason: it lacks the dtype of the codes
    pattern: 'Unsupported type [IU]\d+'
    ops: [dequantize_linear]
    sample:
      message: "TractError: Evaluating #1 \"nt1\" DequantizeLinearF32\n\nCaused by:\n    Unsupported type I16"
      op: dequantize_linear
      opset: 21
      types: {T: int16, S: float32, U: float32}
      inputs: [[2, 3, 3, 1, 3], {constant: 1}, null]
  - reason: only whole sequences
    pattern: 'Non (constant|uniform) seq_len is not supported|seq_len only supported for trivial noop case'
    ops: [gru, lstm, rnn]
    sample:
      message: "TractError: Translating node #4 \"nt1\" RNN ToTypedTranslator\n\nCaused by:\n    Non constant seq_len is not supported"
      op: rnn
      opset: 11
      types: {T: float32}
      attributes: {hidden_size: 1, direction: reverse}
      inputs: [[2, 1, 1], [1, 1, 1], [1, 1, 1], null, [1], null]
      outputs: [true, true]
  - reason: no float64
    pattern: '(Lstm|Gru)Epilogue only supports f32 and f16'
    ops: [lstm, gru]
    sample:
      message: '2: LstmEpilogue only supports f32 and f16 preactivations, got F64'
      op: lstm
      opset: 22
      types: {T: float64}
      attributes: {hidden_size: 4}
      inputs: [[1, 3, 5], [1, 16, 5], [1, 16, 4], null, null, [1, 3, 4], [1, 3, 4], null]
      outputs: [false, true, false]
  - reason: the window must be constant
    pattern: 'STFT expects a constant window'
    ops: [stft]
    sample:
      message: "TractError: Translating node #3 \"nt1\" STFT ToTypedTranslator\n\nCaused by:\n    STFT expects a constant window"
      op: stft
      opset: 17
      types: {T: float64, I: int32}
      inputs: [[1, 1, 1], {constant: 1}, [1], null]
  - reason: the value must be constant
    pattern: 'Pad constant input must be constant'
    ops: [pad]
    sample:
      message: "TractError: Translating node #3 \"nt1\" Pad ToTypedTranslator\n\nCaused by:\n    Pad constant input must be constant"
      op: pad
      opset: 11
      types: {T: int64, I: int64}
      inputs: [[1], {constant: [0, 1]}, [], null]
  - reason: it lacks the mode
    pattern: 'Unsupported mode wrap'
    ops: [pad]
    sample:
      message: "TractError: Building node nt1 (Pad)\n\nCaused by:\n    Unsupported mode wrap"
      op: pad
      opset: 19
      types: {T: float32, I: int64}
      attributes: {mode: wrap}
      inputs: [[3], {constant: [2, 1]}, null, null]
  - reason: a shape or an axis has to be a constant
    pattern: >-
      Need (axes|splits) to be a constant|shape input is variable|is typable only if \w+ is a const|Expect concrete shape for
      kernel|Expects concrete kernel shape|expected axes as a constant|Expect padding to be constant|Axis expected to be a
      const|Axes must be a constant
    ops: graphs
    sample:
      message: "TractError: Translating node #2 \"nt1\" Reshape ToTypedTranslator\n\nCaused by:\n    shape input is variable"
      source: a graph that feeds a Reshape its shape
  - reason: every length of an input has to be known, or have a name
    pattern: 'Source node without a determined fact'
    ops: graphs
    sample:
      message: "Source node without a determined fact. Help: provide explicit input facts to your model."
      source: a graph whose inputs have unknown lengths
  - reason: it lacks this part of ONNX Runtime's op
    pattern: '(Attention|MatMulNBits|LayerNormalization): .*(is unsupported|are supported|must be a constant)'
    ops: [group_query_attention, multi_head_attention, matmul_nbits, skip_layer_normalization, skip_simplified_layer_normalization]
    sample:
      message: 'MatMulNBits: quantized weight B must be a constant'
      op: matmul_nbits
      opset: 1
      types: {T: float32, Z: uint8}
      attributes: {K: 16, N: 1, block_size: 16}
      inputs: [[1, 16], [1, 1, 8], [1, 1], null, null, null]
  - reason: some ops need the lengths that they work along ahead of the run
    pattern: 'Expect constant integer depth|Assumes known dimension on working axes|Streaming dimensions with strides are not supported'
    ops: graphs
    sample:
      message: "TractError: Translating node #2 \"nt1\" MaxPool ToTypedTranslator\n\nCaused by:\n    0: Expect constant integer depth"
      source: a graph whose number of channels has only a name
