# The findings that `opconform check` accepts, and the ops and dtypes that must keep running.
# Written by --update-baseline, which keeps each entry's `reason`, `link` and comments until it is fixed.
format: 2
backends:
  onnxruntime: {version: "1.32.0"}
findings:
  onnxruntime.average_pool.ceil-with-auto-pad.wrong.shape:
    backend: onnxruntime
    op: average_pool
    rule: ceil-with-auto-pad
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: shape
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: ceil_mode, name: ceil_mode, passes: [absent, "false"], says: "when ceil_mode is true, and not false"}
        - {kind: attribute, subject: auto_pad, name: auto_pad, passes: [absent, NOTSET, SAME_UPPER, SAME_LOWER], says: "when auto_pad is VALID, and not NOTSET, SAME_UPPER, SAME_LOWER"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [2], and not left out"}
    example:
      opset: 19
      types: {T: float32}
      attributes: {kernel_shape: [2], strides: [2], auto_pad: VALID, ceil_mode: true}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 3], data: [1.0, 3.0, 8.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [2.0]}
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
  onnxruntime.average_pool.empty.error:
    backend: onnxruntime
    op: average_pool
    rule: empty
    verdict: error
    dtypes: [float32]
    signature:
      symptom: refused
      message: Fail FAIL Node Op invalid channel count
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2, 2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 2, 2]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.average_pool.empty.error.only-n-can-be-zero:
    backend: onnxruntime
    op: average_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running AveragePool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 2]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.average_pool.overhang-counted.differs:
    backend: onnxruntime
    op: average_pool
    rule: overhang-counted
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [overhang-counted]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: count_include_pad, name: count_include_pad, passes: [absent], says: "when count_include_pad is true, and not false"}
        - {kind: attribute, subject: ceil_mode, name: ceil_mode, passes: [absent], says: "when ceil_mode is true, and not false"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [2], and not left out"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [3], strides: [2], pads: [1, 1], ceil_mode: true, count_include_pad: true}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [3.0, 6.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 2], data: [3.0, 2.0]}
      rules: [ceil-mode, overhang-counted, padding-counted, pads, strides]
  onnxruntime.average_pool.same-needs-no-padding.differs:
    backend: onnxruntime
    op: average_pool
    rule: same-needs-no-padding
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: refused
      message: RuntimeException RUNTIME_EXCEPTION Non zero status code returned while running AveragePool node Name Status Message padding values must be non negative
      rules: [auto-pad-strides, same-needs-no-padding]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: auto_pad, name: auto_pad, passes: [absent], says: "when auto_pad is SAME_LOWER, and not NOTSET"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [3], and not left out"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [1], strides: [3], auto_pad: SAME_LOWER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [1.0, 2.0]}
      outputs: [float32]
      rules: [auto-pad-strides, same-needs-no-padding, same-padding, strides]
  onnxruntime.average_pool.same-with-dilations.error:
    backend: onnxruntime
    op: average_pool
    rule: same-with-dilations
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running AveragePool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes ComputeOutputSize const out_size was false Calculated output dimension is negative Check kernel_shape pads strides and dilations
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [3], and not left out"}
    example:
      opset: 19
      types: {T: float32}
      attributes: {kernel_shape: [3], dilations: [3], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [3.0]}
      rules: [dilations, padding-not-counted, same-padding, same-with-dilations]
  onnxruntime.average_pool.same-with-dilations.wrong:
    backend: onnxruntime
    op: average_pool
    rule: same-with-dilations
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [auto-pad-strides, dilations, padding-counted, same-padding, same-with-dilations, strides]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: count_include_pad, name: count_include_pad, passes: [absent, "false"], says: "when count_include_pad is true, and not false"}
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [2, 2], and not left out"}
    example:
      opset: 19
      types: {T: float32}
      attributes: {count_include_pad: true, kernel_shape: [2, 2], auto_pad: SAME_UPPER, strides: [2, 3], dilations: [2, 2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2, 2], data: [1.0, 1.0, 1.0, 1.0]}
      outputs: [float32]
      rules: [auto-pad-strides, dilations, padding-counted, same-padding, same-with-dilations, strides]
  onnxruntime.average_pool.same-with-dilations.wrong.shape:
    backend: onnxruntime
    op: average_pool
    rule: same-with-dilations
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: shape
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [2], and not left out"}
    example:
      opset: 19
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [3.0, 5.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 2], data: [5.0, 3.0]}
      rules: [dilations, same-padding, same-with-dilations]
  onnxruntime.average_pool.wide-padding.error:
    backend: onnxruntime
    op: average_pool
    rule: wide-padding
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Exception during initialization onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes pads kernel_shape was false Pad should be smaller than kernel
      rules: [dilations, pads, wide-padding]
      dtypes: [float16, float32]
    example:
      opset: 19
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], pads: [2, 0]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32]
      rules: [dilations, padding-not-counted, pads, wide-padding]
  onnxruntime.cast.float8-range.wrong:
    backend: onnxruntime
    op: cast
    rule: float8-range
    verdict: wrong
    dtypes: [int16, int32, int64, uint16, uint32, uint64, float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [float8-range]
      dtypes: [int32, int64, uint16, uint32, uint64, float16, bfloat16, float32, float64]
      conditions:
        - {kind: attribute, subject: saturate, name: saturate, passes: [absent, "true"], says: "when saturate is false, and not true"}
        - {kind: values, subject: x, name: large, above: 32768.0, says: "only when x has a magnitude past 32,768"}
        - {kind: type, subject: U, passes: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2fnuz], says: "when y is float8_e5m2, and not float8_e4m3fn, float8_e4m3fnuz, float8_e5m2fnuz"}
    example:
      opset: 19
      types: {T: float32, U: float8_e5m2}
      attributes: {to: float8_e5m2, saturate: false}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [62000.0]}
      outputs: [float8_e5m2]
      expected:
        - {name: "y", dtype: float8_e5m2, shape: [1], data: [inf]}
      rules: [float8-range]
  onnxruntime.cast.fnuz-infinity.differs:
    backend: onnxruntime
    op: cast
    rule: fnuz-infinity
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [fnuz-infinity]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
    example:
      opset: 19
      types: {T: float32, U: float8_e4m3fnuz}
      attributes: {to: float8_e4m3fnuz}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [inf]}
      outputs: [float8_e4m3fnuz]
      rules: [fnuz-infinity]
  onnxruntime.cast.nearest-even.differs:
    backend: onnxruntime
    op: cast
    rule: nearest-even
    verdict: differs
    dtypes: [float64]
    signature:
      symptom: value
      rules: [nearest-even]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 19
      types: {T: float64, U: float8_e4m3fnuz}
      attributes: {to: float8_e4m3fnuz}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [1.3125000000000002]}
      outputs: [float8_e4m3fnuz]
      rules: [double-precision, float8-rounding, nearest-even]
  onnxruntime.cast.out-of-range.differs:
    backend: onnxruntime
    op: cast
    rule: out-of-range
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float8_e8m0fnu]
    signature:
      symptom: value
      rules: [out-of-range]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32, U: uint8}
      attributes: {to: uint8}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-6.0]}
      outputs: [uint8]
      rules: [out-of-range]
  onnxruntime.cast.to-bool.wrong:
    backend: onnxruntime
    op: cast
    rule: to-bool
    verdict: wrong
    dtypes: [float8_e4m3fn, float8_e5m2, float8_e8m0fnu]
    signature:
      symptom: value
      rules: [to-bool]
      dtypes: [float8_e8m0fnu]
      passing_dtypes: [bfloat16, float32, float64]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: type, subject: U, passes: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float8_e8m0fnu, int4, uint4], says: "when y is bool, and not int8, int16, int32, int64 and 15 more"}
    example:
      opset: 24
      types: {T: float8_e8m0fnu, U: bool}
      attributes: {to: bool}
      inputs:
        - {name: x, dtype: float8_e8m0fnu, shape: [1], data: [5.877471754111438e-39]}
      outputs: [bool]
      rules: [to-bool]
  onnxruntime.cast.truncation.differs:
    backend: onnxruntime
    op: cast
    rule: truncation
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [truncation]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 23
      types: {T: float32, U: int4}
      attributes: {to: int4}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [4.75]}
      outputs: [int4]
      rules: [truncation]
  onnxruntime.cast_like.float8-range.wrong:
    backend: onnxruntime
    op: cast_like
    rule: float8-range
    verdict: wrong
    dtypes: [int32, int64, uint16, uint32, uint64, float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [float8-range]
      dtypes: [int32, int64, uint16, uint32, uint64, float16, bfloat16, float32, float64]
      conditions:
        - {kind: attribute, subject: saturate, name: saturate, passes: [absent, "true"], says: "when saturate is false, and not true"}
        - {kind: values, subject: x, name: large, above: 32768.0, says: "only when x has a magnitude past 32,768"}
        - {kind: type, subject: U, passes: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2fnuz], says: "when target is float8_e5m2, and not float8_e4m3fn, float8_e4m3fnuz, float8_e5m2fnuz"}
    example:
      opset: 19
      types: {T: float32, U: float8_e5m2}
      attributes: {saturate: false}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [62000.0]}
        - {name: target, dtype: float8_e5m2, shape: [], data: [1.0]}
      outputs: [float8_e5m2]
      rules: [float8-range]
  onnxruntime.cast_like.fnuz-infinity.differs:
    backend: onnxruntime
    op: cast_like
    rule: fnuz-infinity
    verdict: differs
    dtypes: [float32, float8_e5m2]
    signature:
      symptom: value
      rules: [fnuz-infinity]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
    example:
      opset: 19
      types: {T: float32, U: float8_e4m3fnuz}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: ["-inf"]}
        - {name: target, dtype: float8_e4m3fnuz, shape: [1], data: [1.0]}
      outputs: [float8_e4m3fnuz]
      rules: [fnuz-infinity]
  onnxruntime.cast_like.nearest-even.differs:
    backend: onnxruntime
    op: cast_like
    rule: nearest-even
    verdict: differs
    dtypes: [int32, uint32]
    signature:
      symptom: value
      rules: [nearest-even]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: x, name: large, above: 67108865.0, says: "only when x has a magnitude past 2^26"}
    example:
      opset: 19
      types: {T: int32, U: bfloat16}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [67895295]}
        - {name: target, dtype: bfloat16, shape: [1], data: [1.0]}
      outputs: [bfloat16]
      rules: [large-integers, nearest-even]
  onnxruntime.cast_like.out-of-range.differs:
    backend: onnxruntime
    op: cast_like
    rule: out-of-range
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu]
    signature:
      symptom: value
      rules: [out-of-range]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 64.0, says: only when x has a magnitude past 64}
    example:
      opset: 15
      types: {T: float32, U: int8}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [128.0]}
        - {name: target, dtype: int8, shape: [], data: [0]}
      outputs: [int8]
      rules: [out-of-range]
  onnxruntime.cast_like.round-mode.wrong:
    backend: onnxruntime
    op: cast_like
    rule: round-mode
    verdict: wrong
    dtypes: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4]
    signature:
      symptom: value
      rules: [round-mode]
      dtypes: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4]
      passing_dtypes: [float8_e8m0fnu]
      conditions:
        - {kind: attribute, subject: round_mode, name: round_mode, passes: [absent, up], says: "when round_mode is nearest, down, and not up"}
        - {kind: type, subject: U, passes: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4], says: "when target is float8_e8m0fnu, and not bool, int8, int16, int32 and 15 more"}
    example:
      opset: 24
      types: {T: float32, U: float8_e8m0fnu}
      attributes: {round_mode: nearest}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [5.0]}
        - {name: target, dtype: float8_e8m0fnu, shape: [], data: [1.0]}
      outputs: [float8_e8m0fnu]
      rules: [round-mode]
  onnxruntime.cast_like.to-bool.wrong:
    backend: onnxruntime
    op: cast_like
    rule: to-bool
    verdict: wrong
    dtypes: [float8_e4m3fn, float8_e5m2, float8_e8m0fnu]
    signature:
      symptom: value
      rules: [to-bool]
      dtypes: [float8_e4m3fn, float8_e5m2]
      passing_dtypes: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, int4, uint4]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
        - {kind: type, subject: U, passes: [int8, int16, int32, int64, uint16, uint32, uint64, float16, bfloat16, float32, float64, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4], says: "when target is bool, and not int8, int16, int32, int64 and 13 more"}
    example:
      opset: 23
      types: {T: float8_e4m3fn, U: bool}
      inputs:
        - {name: x, dtype: float8_e4m3fn, shape: [1], data: ["-0.0"]}
        - {name: target, dtype: bool, shape: [1], data: [true]}
      outputs: [bool]
      rules: [to-bool]
  onnxruntime.cast_like.truncation.differs:
    backend: onnxruntime
    op: cast_like
    rule: truncation
    verdict: differs
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      rules: [truncation]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 21
      types: {T: float32, U: int4}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [0.5]}
        - {name: target, dtype: int4, shape: [1], data: [1]}
      outputs: [int4]
      rules: [truncation]
  onnxruntime.celu.formula.imprecise:
    backend: onnxruntime
    op: celu
    rule: formula
    verdict: imprecise
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 28
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-1.083118e-19]}
      outputs: [float32]
  onnxruntime.celu.signed-zero.differs:
    backend: onnxruntime
    op: celu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 28
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: ["-0.0"]}
      outputs: [float32]
      rules: [signed-zero]
  onnxruntime.dequantize_linear.formula.error:
    backend: onnxruntime
    op: dequantize_linear
    rule: formula
    verdict: error
    dtypes: [float4_e2m1fn]
    signature:
      symptom: refused
      message: Fail FAIL Type Error of output arg node does not match expected type
      rules: [per-axis]
      dtypes: [float4_e2m1fn]
      passing_dtypes: [int8, int16, int32, uint8, uint16, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4]
    example:
      opset: 23
      types: {T: float4_e2m1fn, S: float16, U: float16}
      attributes: {output_dtype: float16}
      inputs:
        - {name: x, dtype: float4_e2m1fn, shape: [1, 2], data: [1.0, 2.0]}
        - {name: scale, dtype: float16, shape: [2], data: [1.0, 2.0]}
        - null
      outputs: [float16]
      rules: [per-axis]
  onnxruntime.dequantize_linear.loose-granularity.differs:
    backend: onnxruntime
    op: dequantize_linear
    rule: loose-granularity
    verdict: differs
    dtypes: [int8, int32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running DequantizeLinear node Name Status Message onnxruntime_src onnxruntime core providers cpu quantization quantize_linear cc void PrepareForQDQ quant_block_size was false block_size must be for per tensor
      rules: [loose-granularity]
      dtypes: [int32]
      conditions:
        - {kind: attribute, subject: block_size, name: block_size, passes: [absent], says: "when block_size is 1, and not 0"}
    example:
      opset: 23
      types: {T: int32, S: float16, U: float16}
      attributes: {axis: 0, block_size: 1}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [1]}
        - {name: scale, dtype: float16, shape: [1], data: [1.0]}
        - null
      outputs: [float16]
      rules: [blocked, loose-granularity]
  onnxruntime.einsum.empty.crash:
    backend: onnxruntime
    op: einsum
    rule: empty
    verdict: crash
    dtypes: [int32, int64, float16, float32, float64]
    signature:
      symptom: died
      rules: [empty, implicit-output, many-operands]
      dtypes: [int32, int64, float16, float32, float64]
    example:
      opset: 12
      types: {T: float32}
      attributes: {equation: "fx,pyf,sy"}
      inputs:
        - {name: operands0, dtype: float32, shape: [1, 1], data: [1.0]}
        - {name: operands1, dtype: float32, shape: [1, 0, 1]}
        - {name: operands2, dtype: float32, shape: [2, 0]}
      outputs: [float32]
      rules: [empty, implicit-output, many-operands]
  onnxruntime.einsum.upper-case.error:
    backend: onnxruntime
    op: einsum
    rule: upper-case
    verdict: error
    dtypes: [int32, int64, float16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgument INVALID_ARGUMENT Non zero status code returned while running Einsum node Name Status Message The only subscript labels allowed are lower cased letters and upper
      rules: [implicit-output, upper-case]
      dtypes: [int32, int64, float16, float32, float64]
    example:
      opset: 12
      types: {T: float32}
      attributes: {equation: aB}
      inputs:
        - {name: operands0, dtype: float32, shape: [1, 1], data: [1.0]}
      outputs: [float32]
      rules: [implicit-output, upper-case]
  onnxruntime.elu.formula.imprecise:
    backend: onnxruntime
    op: elu
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 22
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-1.0314891e-05]}
      outputs: [float32]
  onnxruntime.elu.signed-zero.differs:
    backend: onnxruntime
    op: elu
    rule: signed-zero
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: alpha, name: alpha, passes: [absent], says: "when alpha is 0.0, and not 1.0"}
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      attributes: {alpha: 0.0}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-5.949892e-22]}
      outputs: [float32]
      rules: [signed-zero]
  onnxruntime.gelu.formula.imprecise:
    backend: onnxruntime
    op: gelu
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 20
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-4.0]}
      outputs: [float32]
  onnxruntime.global_average_pool.empty.error:
    backend: onnxruntime
    op: global_average_pool
    rule: empty
    verdict: error
    dtypes: [float32]
    signature:
      symptom: refused
      message: Fail FAIL Node Op invalid channel count
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1, 1]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.global_average_pool.empty.error.only-n-can-be-zero:
    backend: onnxruntime
    op: global_average_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running GlobalAveragePool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.global_lp_pool.empty.error:
    backend: onnxruntime
    op: global_lp_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running GlobalLpPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.global_max_pool.empty.error:
    backend: onnxruntime
    op: global_max_pool
    rule: empty
    verdict: error
    dtypes: [float32]
    signature:
      symptom: refused
      message: Fail FAIL Node Op invalid channel count
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1, 1]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.global_max_pool.empty.error.only-n-can-be-zero:
    backend: onnxruntime
    op: global_max_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running GlobalMaxPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.global_max_pool.infinity.wrong:
    backend: onnxruntime
    op: global_max_pool
    rule: infinity
    verdict: wrong
    dtypes: [float32]
    signature:
      symptom: value
      rules: [infinity]
      dtypes: [float32]
      passing_dtypes: [float16]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: ["-inf"]}
      outputs: [float32]
      rules: [infinity]
  onnxruntime.global_max_pool.nan.differs:
    backend: onnxruntime
    op: global_max_pool
    rule: nan
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [nan]}
      outputs: [float32]
      rules: [nan]
  onnxruntime.group_normalization.empty.differs:
    backend: onnxruntime
    op: group_normalization
    rule: empty
    verdict: differs
    dtypes: [float16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running Reshape node Name Status Message onnxruntime_src onnxruntime core providers cpu tensor reshape_helper h ReshapeHelper size was false The input cannot be reshaped to the requested shape Input
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 21
      types: {T: float32}
      attributes: {num_groups: 1}
      inputs:
        - {name: x, dtype: float32, shape: [0, 1, 1]}
        - {name: scale, dtype: float32, shape: [1], data: [1.0]}
        - {name: bias, dtype: float32, shape: [1], data: [1.0]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.group_normalization.formula.imprecise:
    backend: onnxruntime
    op: group_normalization
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 21
      types: {T: float64}
      attributes: {num_groups: 1}
      inputs:
        - {name: x, dtype: float64, shape: [1, 3, 4], data: [-22796.188143387437, -22796.3730635182, -22796.36924160784, -22794.755023887847, -22795.06132818479, -22795.679287886247, -22795.92733533727, -22794.696749203606, -22794.187506434275, -22793.83934414736, -22796.070293795783, -22794.42223065812]}
        - {name: scale, dtype: float64, shape: [3], data: [1.0, 1.0, 1.0]}
        - {name: bias, dtype: float64, shape: [3], data: [0.0, 0.0, 0.0]}
      outputs: [float64]
      rules: [centred-variance]
  onnxruntime.group_normalization.formula.wrong:
    backend: onnxruntime
    op: group_normalization
    rule: formula
    verdict: wrong
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      passing_dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 18
      types: {T: float32}
      attributes: {num_groups: 2}
      inputs:
        - {name: x, dtype: float32, shape: [1, 2, 2], data: [9000.048, 9000.039, 9000.876, 9000.139]}
        - {name: scale, dtype: float32, shape: [2], data: [1.0, 2.0]}
        - {name: bias, dtype: float32, shape: [2], data: [1.0, 2.0]}
      outputs: [float32]
      rules: [centred-variance, group-parameters]
  onnxruntime.layer_normalization.infinity.differs:
    backend: onnxruntime
    op: layer_normalization
    rule: infinity
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [infinity, nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
        - {kind: outputs, name: outputs, passes: ["1"], says: only when mean is asked for}
    example:
      opset: 17
      types: {T: float32, U: float32}
      inputs:
        - {name: x, dtype: float32, shape: [2], data: [inf, 0.64324105]}
        - {name: scale, dtype: float32, shape: [2], data: [-5.686524, -3.1513655]}
        - null
      outputs: [float32, float32]
      rules: [infinity, nan, statistics]
  onnxruntime.layer_normalization.intermediate-overflow.differs:
    backend: onnxruntime
    op: layer_normalization
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float64]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: large, above: 8589934592.0, says: "only when x has a magnitude past 2^33"}
    example:
      opset: 17
      types: {T: float64, U: float32}
      inputs:
        - {name: x, dtype: float64, shape: [4, 4], data: [47755.797622680664, 47757.62644767761, 47758.805585861206, 47756.91862297058, 17179869184.636623, 17179869184.919353, 17179869183.717953, 17179869183.159994, 65000.778509140015, 65000.875692367554, 64997.77412223816, 65001.68239021301, 17179869183.26291, 17179869185.138954, 17179869184.587418, 17179869183.081787]}
        - {name: scale, dtype: float64, shape: [1], data: [5.763005147022277]}
        - null
      outputs: [float64]
      rules: [centred-variance, intermediate-overflow, parameter-broadcast]
  onnxruntime.layer_normalization.statistics.error:
    backend: onnxruntime
    op: layer_normalization
    rule: statistics
    verdict: error
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Node Op Incompatible dimensions
      rules: [parameter-broadcast, statistics]
      dtypes: [float16, bfloat16, float32, float64]
      conditions:
        - {kind: outputs, name: outputs, passes: ["1"], says: only when mean is asked for}
        - {kind: type, subject: U, passes: [float32], says: "when mean is bfloat16, and not float32"}
    example:
      opset: 17
      types: {T: float32, U: bfloat16}
      attributes: {stash_type: bfloat16}
      inputs:
        - {name: x, dtype: float32, shape: [2, 3], data: [6.0, 7.0, 1.0, 7.0, 1.0, 2.0]}
        - {name: scale, dtype: float32, shape: [2, 1], data: [1.0, 2.0]}
        - null
      outputs: [float32, bfloat16]
      rules: [parameter-broadcast, statistics]
  onnxruntime.leaky_relu.signed-zero.differs:
    backend: onnxruntime
    op: leaky_relu
    rule: signed-zero
    verdict: differs
    dtypes: [float16]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float16]
      conditions:
        - {kind: attribute, subject: alpha, name: alpha, passes: [absent], says: "when alpha is 0.0, and not 0.01"}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 16
      types: {T: float16}
      attributes: {alpha: 0.0}
      inputs:
        - {name: x, dtype: float16, shape: [1], data: [-1.0]}
      outputs: [float16]
      rules: [signed-zero]
  onnxruntime.lp_normalization.formula.imprecise:
    backend: onnxruntime
    op: lp_normalization
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example_file: onnxruntime.yaml.examples/69f16724b319bdab.json.gz
  onnxruntime.lp_normalization.intermediate-overflow.differs:
    backend: onnxruntime
    op: lp_normalization
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 9.223372036854776e+18, says: "only when x has a magnitude past 2^63"}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.8446744e+19]}
      outputs: [float32]
      rules: [intermediate-overflow]
  onnxruntime.lp_pool.ceil-with-auto-pad.wrong.shape:
    backend: onnxruntime
    op: lp_pool
    rule: ceil-with-auto-pad
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: shape
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: ceil_mode, name: ceil_mode, passes: [absent, "false"], says: "when ceil_mode is true, and not false"}
        - {kind: attribute, subject: auto_pad, name: auto_pad, passes: [absent, NOTSET, SAME_UPPER, SAME_LOWER], says: "when auto_pad is VALID, and not NOTSET, SAME_UPPER, SAME_LOWER"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [2], and not left out"}
    example:
      opset: 18
      types: {T: float32}
      attributes: {kernel_shape: [2], strides: [2], auto_pad: VALID, ceil_mode: true}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 3], data: [3.0, 4.0, 7.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [5.0]}
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
  onnxruntime.lp_pool.empty.error:
    backend: onnxruntime
    op: lp_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running LpPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 2]}
      outputs: [float32]
      rules: [empty]
  onnxruntime.lp_pool.same-with-dilations.error:
    backend: onnxruntime
    op: lp_pool
    rule: same-with-dilations
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running LpPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes ComputeOutputSize const out_size was false Calculated output dimension is negative Check kernel_shape pads strides and dilations
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [3], and not left out"}
    example:
      opset: 18
      types: {T: float32}
      attributes: {kernel_shape: [3], dilations: [3], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [3.0]}
      rules: [dilations, same-padding, same-with-dilations]
  onnxruntime.lp_pool.same-with-dilations.wrong.shape:
    backend: onnxruntime
    op: lp_pool
    rule: same-with-dilations
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: shape
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [2], and not left out"}
    example:
      opset: 18
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [3.0, 5.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 2], data: [5.0, 3.0]}
      rules: [dilations, same-padding, same-with-dilations]
  onnxruntime.lp_pool.wide-padding.error:
    backend: onnxruntime
    op: lp_pool
    rule: wide-padding
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Exception during initialization onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes pads kernel_shape was false Pad should be smaller than kernel
      rules: [dilations, pads, wide-padding]
      dtypes: [float16, float32]
    example:
      opset: 18
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], pads: [2, 0]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32]
      rules: [dilations, pads, wide-padding]
  onnxruntime.lrn.any-rank.error:
    backend: onnxruntime
    op: lrn
    rule: any-rank
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running LRN node Name Status Message onnxruntime_src onnxruntime core providers cpu nn lrn cc common T Compute const X_shape NumDimensions was false
      rules: [any-rank]
      dtypes: [float16, float32]
      conditions:
        - {kind: rank, subject: x, passes: ["4"], says: "when x has rank 3, and not 4"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {size: 1}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [1.0]}
      outputs: [float32]
      rules: [any-rank]
  onnxruntime.lrn.even-size.error:
    backend: onnxruntime
    op: lrn
    rule: even-size
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Exception during initialization onnxruntime_src onnxruntime core providers cpu nn lrn h LRN T size_ was false
      rules: [even-size]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: size, name: size, passes: ["1", "3", "5", "7", "9"], says: "when size is 2, 4, and not 1, 3, 5, 7 and 1 more"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {size: 2}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1, 1], data: [12.0]}
      outputs: [float32]
      rules: [even-size]
  onnxruntime.lrn.formula.wrong:
    backend: onnxruntime
    op: lrn
    rule: formula
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: size, name: size, passes: ["7", "9"], says: "when size is 5, 1, 3, and not 7, 9"}
        - {kind: attribute, subject: alpha, passes: ["0.5"], says: "when alpha is 1e-04, 0.02, 3.0, and not 0.5"}
        - {kind: attribute, subject: beta, passes: ["0.5", "1.3"], says: "when beta is 0.75, 1.0, and not 0.5, 1.3"}
        - {kind: values, subject: x, name: large, above: 1.4411518807585587e+17, says: "only when x has a magnitude past 2^57"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {size: 5}
      inputs:
        - {name: x, dtype: float32, shape: [1, 4, 1, 1], data: [2.8823038e+17, 9007198700000000.0, 2147483600.0, 3.0]}
      outputs: [float32]
  onnxruntime.matmul.empty.error:
    backend: onnxruntime
    op: matmul
    rule: empty
    verdict: error
    dtypes: [uint32, uint64]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running MatMul node Name Status Message onnxruntime_src include onnxruntime core framework tensor h T Tensor MutableData utils IsPrimitiveDataType was false type mismatch
      rules: [empty]
      dtypes: [uint32, uint64]
      passing_dtypes: [int32, int64, float16, float32, float64]
    example:
      opset: 13
      types: {T: uint64}
      inputs:
        - {name: a, dtype: uint64, shape: [1, 0]}
        - {name: b, dtype: uint64, shape: [0, 1]}
      outputs: [uint64]
      rules: [empty]
  onnxruntime.matmul_integer.empty.crash:
    backend: onnxruntime
    op: matmul_integer
    rule: empty
    verdict: crash
    dtypes: [int8, uint8]
    signature:
      symptom: died
      rules: [empty, per-batch]
      dtypes: [int8, uint8]
      conditions:
        - {kind: input, subject: b_zero_point, name: b_zero_point, passes: [absent], says: only when b_zero_point is given}
    example:
      opset: 11
      types: {A: uint8, B: uint8}
      inputs:
        - {name: a, dtype: uint8, shape: [1, 0]}
        - {name: b, dtype: uint8, shape: [0, 1]}
        - null
        - {name: b_zero_point, dtype: uint8, shape: [1, 1], data: [1]}
      outputs: [int32]
      rules: [empty, per-batch]
  onnxruntime.matmul_integer.empty.wrong:
    backend: onnxruntime
    op: matmul_integer
    rule: empty
    verdict: wrong
    dtypes: [int8, uint8]
    signature:
      symptom: value
      rules: [empty]
      dtypes: [int8, uint8]
    example:
      opset: 11
      types: {A: int8, B: int8}
      inputs:
        - {name: a, dtype: int8, shape: [1, 0]}
        - {name: b, dtype: int8, shape: [0, 1]}
        - null
        - null
      outputs: [int32]
      rules: [empty]
  onnxruntime.matmul_integer.wide-sums.wrong:
    backend: onnxruntime
    op: matmul_integer
    rule: wide-sums
    verdict: wrong
    dtypes: [uint8]
    signature:
      symptom: value
      rules: [wide-sums]
      dtypes: [uint8]
      conditions:
        - {kind: values, subject: a, name: large, above: 129.0, says: only when a has a magnitude past 129}
        - {kind: type, subject: B, passes: [uint8], says: "when b is int8, and not uint8"}
    example:
      opset: 11
      types: {A: uint8, B: int8}
      inputs:
        - {name: a, dtype: uint8, shape: [1, 2], data: [250, 240]}
        - {name: b, dtype: int8, shape: [2, 1], data: [120, 110]}
        - null
        - null
      outputs: [int32]
      expected:
        - {name: "y", dtype: int32, shape: [1, 1], data: [56400]}
      rules: [wide-sums]
  onnxruntime.max_pool.ceil-with-auto-pad.wrong.shape:
    backend: onnxruntime
    op: max_pool
    rule: ceil-with-auto-pad
    verdict: wrong
    dtypes: [int8, uint8, float16, float32, float64]
    signature:
      symptom: shape
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
      dtypes: [int8, uint8, float16, float32, float64]
      conditions:
        - {kind: attribute, subject: ceil_mode, name: ceil_mode, passes: [absent, "false"], says: "when ceil_mode is true, and not false"}
        - {kind: attribute, subject: auto_pad, name: auto_pad, passes: [absent, NOTSET, SAME_UPPER, SAME_LOWER], says: "when auto_pad is VALID, and not NOTSET, SAME_UPPER, SAME_LOWER"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [2], and not left out"}
    example:
      opset: 12
      types: {T: float32}
      attributes: {kernel_shape: [2], strides: [2], auto_pad: VALID, ceil_mode: true}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 3], data: [1.0, 8.0, 9.0]}
      outputs: [float32, null]
      rules: [auto-pad-strides, ceil-with-auto-pad, strides]
  onnxruntime.max_pool.empty.error:
    backend: onnxruntime
    op: max_pool
    rule: empty
    verdict: error
    dtypes: [float32]
    signature:
      symptom: refused
      message: Fail FAIL Node Op invalid channel count
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2, 2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 2, 2]}
      outputs: [float32, null]
      rules: [empty]
  onnxruntime.max_pool.empty.error.only-n-can-be-zero:
    backend: onnxruntime
    op: max_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running MaxPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h TensorShapeVector PoolAttributes SetOutputSize const input_shape Size was false Invalid input shape Only N can be Got
      rules: [empty]
      dtypes: [float16, float32, float64]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 2]}
      outputs: [float32, null]
      rules: [empty]
  onnxruntime.max_pool.infinity.wrong:
    backend: onnxruntime
    op: max_pool
    rule: infinity
    verdict: wrong
    dtypes: [float32]
    signature:
      symptom: value
      rules: [infinity]
      dtypes: [float32]
      passing_dtypes: [float16, float64]
      conditions:
        - {kind: attribute, subject: storage_order, passes: ["true"], says: "when storage_order is false, and not true"}
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: ["-inf", "-inf"]}
      outputs: [float32, null]
      rules: [infinity]
  onnxruntime.max_pool.nan.differs:
    backend: onnxruntime
    op: max_pool
    rule: nan
    verdict: differs
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [1.0, nan]}
      outputs: [float32, null]
      rules: [nan]
  onnxruntime.max_pool.same-needs-no-padding.differs:
    backend: onnxruntime
    op: max_pool
    rule: same-needs-no-padding
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: refused
      message: RuntimeException RUNTIME_EXCEPTION Non zero status code returned while running MaxPool node Name Status Message padding values must be non negative
      rules: [same-needs-no-padding]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: auto_pad, name: auto_pad, passes: [absent], says: "when auto_pad is SAME_LOWER, and not NOTSET"}
        - {kind: attribute, subject: strides, name: strides, passes: [absent], says: "when strides is [3], and not left out"}
    example:
      opset: 12
      types: {T: float32}
      attributes: {kernel_shape: [1], strides: [3], auto_pad: SAME_LOWER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [1.0, 2.0]}
      outputs: [float32, null]
      rules: [auto-pad-strides, same-needs-no-padding, same-padding, strides]
  onnxruntime.max_pool.same-with-dilations.error:
    backend: onnxruntime
    op: max_pool
    rule: same-with-dilations
    verdict: error
    dtypes: [float16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running MaxPool node Name Status Message onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes ComputeOutputSize const out_size was false Calculated output dimension is negative Check kernel_shape pads strides and dilations
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32, float64]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [3], and not left out"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [3], dilations: [3], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32, null]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [3.0]}
      rules: [dilations, same-padding, same-with-dilations]
  onnxruntime.max_pool.same-with-dilations.wrong.shape:
    backend: onnxruntime
    op: max_pool
    rule: same-with-dilations
    verdict: wrong
    dtypes: [int8, uint8, float16, float32, float64]
    signature:
      symptom: shape
      rules: [dilations, same-padding, same-with-dilations]
      dtypes: [float16, float32, float64]
      conditions:
        - {kind: attribute, subject: dilations, name: dilations, passes: [absent], says: "when dilations is [2], and not left out"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 2], data: [3.0, 5.0]}
      outputs: [float32, null]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 2], data: [5.0, 3.0]}
      rules: [dilations, same-padding, same-with-dilations]
  onnxruntime.max_pool.wide-padding.error:
    backend: onnxruntime
    op: max_pool
    rule: wide-padding
    verdict: error
    dtypes: [float16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Exception during initialization onnxruntime_src onnxruntime core providers cpu nn pool_attributes h PoolAttributes pads kernel_shape was false Pad should be smaller than kernel
      rules: [dilations, pads, wide-padding]
      dtypes: [float16, float32, float64]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2], dilations: [2], pads: [2, 0]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [3.0]}
      outputs: [float32, null]
      rules: [dilations, pads, wide-padding]
  onnxruntime.max_unpool.output-shape.error:
    backend: onnxruntime
    op: max_unpool
    rule: output-shape
    verdict: error
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running MaxUnpool node Name Status Message Unpool cc Compute Computed output dimension is not positive for axis Check kernel_shape strides and pads attributes
      rules: [output-shape, pads]
      dtypes: [float16, float32]
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [2], strides: [2], pads: [1, 1]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [5.0]}
        - {name: indices, dtype: int64, shape: [1, 1, 1], data: [0]}
        - {name: output_shape, dtype: int64, shape: [3], delivery: static, data: [1, 1, 1]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [1, 1, 1], data: [5.0]}
      rules: [output-shape, pads]
  onnxruntime.mean.intermediate-overflow.differs:
    backend: onnxruntime
    op: mean
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x0, name: large, above: 8.507059173023462e+37, says: "only when x0 has a magnitude past 2^126"}
        - {kind: values, subject: x1, name: large, above: 8.507059173023462e+37, says: "only when x1 has a magnitude past 2^126"}
        - {kind: input, subject: x1, name: inputs, passes: [absent], says: only with 2 inputs or more}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x0, dtype: float32, shape: [1], data: [1.7014118e+38]}
        - {name: x1, dtype: float32, shape: [1], data: [1.7014117e+38]}
      outputs: [float32]
      rules: [intermediate-overflow]
  onnxruntime.mean_variance_normalization.epsilon.wrong:
    backend: onnxruntime
    op: mean_variance_normalization
    rule: epsilon
    verdict: wrong
    dtypes: [float32]
    signature:
      symptom: value
      rules: [axes, epsilon]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 13
      types: {T: float32}
      attributes: {axes: [0]}
      inputs:
        - {name: x, dtype: float32, shape: [2], data: [0.0, 2e-09]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [2], data: [-0.5, 0.5]}
      rules: [axes, epsilon]
  onnxruntime.mean_variance_normalization.ill-conditioned.differs:
    backend: onnxruntime
    op: mean_variance_normalization
    rule: ill-conditioned
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [ill-conditioned]
      dtypes: [float32]
    example:
      opset: 13
      types: {T: float32}
      attributes: {axes: [0, 1, 2]}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [1.0]}
      outputs: [float32]
      rules: [axes, epsilon, ill-conditioned]
  onnxruntime.mish.formula.imprecise:
    backend: onnxruntime
    op: mish
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 64.0, says: only when x has a magnitude past 64}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 22
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-88.0]}
      outputs: [float32]
      rules: [large-input]
  onnxruntime.nonzero.scalar.wrong.shape:
    backend: onnxruntime
    op: nonzero
    rule: scalar
    verdict: wrong
    dtypes: [bool, int32, int64, uint8, float16, float32]
    signature:
      symptom: shape
      rules: [empty, scalar]
      dtypes: [int32, int64, uint8, float16, float32]
      conditions:
        - {kind: rank, subject: x, name: rank, passes: ["1"], says: "when x has rank 0, and not 1"}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [], data: [7.0]}
      outputs: [int64]
      expected:
        - {name: "y", dtype: int64, shape: [0, 1]}
      rules: [empty, scalar]
  onnxruntime.pow.overflow.differs:
    backend: onnxruntime
    op: pow
    rule: overflow
    verdict: differs
    dtypes: [int32, int64]
    signature:
      symptom: value
      rules: [overflow]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 12
      types: {T: int32, E: int32}
      inputs:
        - {name: x, dtype: int32, shape: [4], data: [-1, 2165, 24272, -34299579]}
        - {name: exponent, dtype: int32, shape: [4], data: [8, 8, 8, 8]}
      outputs: [int32]
      rules: [overflow]
  onnxruntime.pow.wide-integers.wrong:
    backend: onnxruntime
    op: pow
    rule: wide-integers
    verdict: wrong
    dtypes: [int64]
    signature:
      symptom: value
      rules: [large-integers, wide-integers]
      dtypes: [int64]
      passing_dtypes: [float16, float32, float64]
      conditions:
        - {kind: values, subject: exponent, name: large, above: 16.0, says: only when exponent has a large value}
    example:
      opset: 12
      types: {T: int64, E: int64}
      inputs:
        - {name: x, dtype: int64, shape: [1], data: [9]}
        - {name: exponent, dtype: int64, shape: [1], data: [17]}
      outputs: [int64]
      rules: [large-integers, wide-integers]
  onnxruntime.prelu.signed-zero.differs:
    backend: onnxruntime
    op: prelu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
        - {kind: values, subject: slope, name: zero, says: only when slope has a 0}
    example:
      opset: 16
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [-1.0]}
        - {name: slope, dtype: float64, shape: [1], data: [0.0]}
      outputs: [float64]
      rules: [signed-zero]
  onnxruntime.prelu.slope-shape.differs.accepted:
    backend: onnxruntime
    op: prelu
    rule: slope-shape
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: accepted
      rules: [slope-shape]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [], data: [1.0]}
        - {name: slope, dtype: float32, shape: [1], data: [1.0]}
      outputs: [float32]
      rules: [slope-shape]
  onnxruntime.qlinear_matmul.wide-sums.wrong:
    backend: onnxruntime
    op: qlinear_matmul
    rule: wide-sums
    verdict: wrong
    dtypes: [uint8]
    signature:
      symptom: value
      rules: [wide-sums]
      dtypes: [uint8]
      conditions:
        - {kind: type, subject: B, passes: [uint8], says: "when b is int8, and not uint8"}
    example:
      opset: 11
      types: {A: uint8, B: int8, "Y": uint8, S: float32}
      inputs:
        - {name: a, dtype: uint8, shape: [1, 2], data: [250, 240]}
        - {name: a_scale, dtype: float32, shape: [], data: [1.0]}
        - {name: a_zero_point, dtype: uint8, shape: [], data: [1]}
        - {name: b, dtype: int8, shape: [2, 1], data: [120, 110]}
        - {name: b_scale, dtype: float32, shape: [], data: [1.0]}
        - {name: b_zero_point, dtype: int8, shape: [], data: [0]}
        - {name: y_scale, dtype: float32, shape: [], data: [256.0]}
        - {name: y_zero_point, dtype: uint8, shape: [], data: [0]}
      outputs: [uint8]
      rules: [wide-sums]
  onnxruntime.quantize_linear.float-zero-point.differs:
    backend: onnxruntime
    op: quantize_linear
    rule: float-zero-point
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [float-zero-point]
      dtypes: [float32]
    example:
      opset: 19
      types: {T: float32, S: float32, Q: float8_e5m2}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [4.0]}
        - {name: scale, dtype: float32, shape: [], data: [2.0]}
        - {name: zero_point, dtype: float8_e5m2, shape: [], data: [1.0]}
      outputs: [float8_e5m2]
      expected:
        - {name: "y", dtype: float8_e5m2, shape: [1], data: [3.0]}
      rules: [float-zero-point]
  onnxruntime.quantize_linear.loose-granularity.differs:
    backend: onnxruntime
    op: quantize_linear
    rule: loose-granularity
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: refused
      message: Fail FAIL Non zero status code returned while running QuantizeLinear node Name Status Message onnxruntime_src onnxruntime core providers cpu quantization quantize_linear cc void PrepareForQDQ quant_block_size was false block_size must be for per tensor
      rules: [loose-granularity]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: block_size, name: block_size, passes: [absent], says: "when block_size is 3, and not 0"}
    example:
      opset: 24
      types: {T: float32, S: float32, Q: int8}
      attributes: {output_dtype: int8, axis: 0, block_size: 3}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: scale, dtype: float32, shape: [1], data: [1.0]}
        - null
      outputs: [int8]
      rules: [blocked, loose-granularity]
  onnxruntime.quantize_linear.saturation.wrong:
    backend: onnxruntime
    op: quantize_linear
    rule: saturation
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [saturation]
      dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: saturate, name: saturate, passes: [absent, "true"], says: "when saturate is false, and not true"}
        - {kind: values, subject: x, name: large, above: 512.0, says: only when x has a magnitude past 512}
        - {kind: type, subject: Q, passes: [int16, uint16, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4], says: "when zero_point is float8_e4m3fn, and not int16, uint16, float8_e4m3fnuz, float8_e5m2 and 3 more"}
    example:
      opset: 21
      types: {T: float32, S: float32, Q: float8_e4m3fn}
      attributes: {output_dtype: float8_e4m3fn, saturate: false}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [980.0]}
        - {name: scale, dtype: float32, shape: [], data: [2.0]}
        - null
      outputs: [float8_e4m3fn]
      rules: [saturation]
  onnxruntime.relu.signed-zero.differs:
    backend: onnxruntime
    op: relu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: ["-0.0"]}
      outputs: [float32]
      rules: [signed-zero]
  onnxruntime.rms_normalization.mixed-types.error:
    backend: onnxruntime
    op: rms_normalization
    rule: mixed-types
    verdict: error
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: refused
      message: Fail FAIL Type Error parameter of Optype bound to different types tensor and in node
      rules: [mixed-types]
      dtypes: [float32]
      passing_dtypes: [float64]
      conditions:
        - {kind: type, subject: V, passes: [float32], says: "when scale is float64, and not float32"}
    example:
      opset: 23
      types: {T: float32, V: float64}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: scale, dtype: float64, shape: [1], data: [1.0]}
      outputs: [float64]
      rules: [mixed-types]
  onnxruntime.scatter_elements.reduced-specials.differs:
    backend: onnxruntime
    op: scatter_elements
    rule: reduced-specials
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: value
      rules: [reduced-specials]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: reduction, name: reduction, passes: [absent], says: "when reduction is min, and not none"}
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 18
      types: {T: float32, I: int64}
      attributes: {reduction: min}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [nan]}
        - {name: indices, dtype: int64, shape: [1], data: [0]}
        - {name: updates, dtype: float32, shape: [1], data: [1.0]}
      outputs: [float32]
      rules: [extremes, nan, reduced-specials]
  onnxruntime.scatter_nd.reduced-specials.differs:
    backend: onnxruntime
    op: scatter_nd
    rule: reduced-specials
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [reduced-specials]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: reduction, name: reduction, passes: [absent], says: "when reduction is max, and not none"}
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 18
      types: {T: float32, I: int64}
      attributes: {reduction: max}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [nan]}
        - {name: indices, dtype: int64, shape: [1, 1], data: [0]}
        - {name: updates, dtype: float32, shape: [1], data: [1.0]}
      outputs: [float32]
      rules: [extremes, nan, reduced-specials]
  onnxruntime.selu.formula.imprecise:
    backend: onnxruntime
    op: selu
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-1.0842022e-19]}
      outputs: [float32]
  onnxruntime.selu.signed-zero.differs:
    backend: onnxruntime
    op: selu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 22
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: ["-0.0"]}
      outputs: [float32]
      rules: [signed-zero]
  onnxruntime.shrink.double-precision.wrong:
    backend: onnxruntime
    op: shrink
    rule: double-precision
    verdict: wrong
    dtypes: [float64]
    signature:
      symptom: value
      rules: [double-precision]
      dtypes: [float64]
      passing_dtypes: [float16, float32]
      conditions:
        - {kind: attribute, subject: lambd, passes: ["1.5", "2.0"], says: "when lambd is 0.5, 0.0, 0.3, and not 1.5, 2.0"}
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 11
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [1.243840800613953]}
      outputs: [float64]
      rules: [double-precision]
  onnxruntime.shrink.large-integers.wrong:
    backend: onnxruntime
    op: shrink
    rule: large-integers
    verdict: wrong
    dtypes: [int32, int64, uint32, uint64]
    signature:
      symptom: value
      rules: [large-integers]
      dtypes: [int32, int64, uint32, uint64]
      passing_dtypes: [float32]
      conditions:
        - {kind: attribute, subject: bias, passes: ["-3.0"], says: "when bias is 0.0, 2.0, and not -3.0"}
        - {kind: values, subject: x, name: large, above: 8388609.0, says: "only when x has a magnitude past 2^23"}
    example:
      opset: 11
      types: {T: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [16777217]}
      outputs: [int32]
      rules: [large-integers]
  onnxruntime.shrink.unfit-bias.differs:
    backend: onnxruntime
    op: shrink
    rule: unfit-bias
    verdict: differs
    dtypes: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    signature:
      symptom: value
      rules: [unfit-bias]
      dtypes: [int32]
      conditions:
        - {kind: attribute, subject: bias, name: bias, passes: [absent], says: "when bias is 1.5, and not 0.0"}
    example:
      opset: 11
      types: {T: int32}
      attributes: {bias: 1.5}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [4]}
      outputs: [int32]
      rules: [unfit-bias]
  onnxruntime.sigmoid.formula.imprecise:
    backend: onnxruntime
    op: sigmoid
    rule: formula
    verdict: imprecise
    dtypes: [float32, float64]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-18.0]}
      outputs: [float32]
      rules: [large-input]
  onnxruntime.sign.nan.differs:
    backend: onnxruntime
    op: sign
    rule: nan
    verdict: differs
    dtypes: [bfloat16]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [bfloat16]
      conditions:
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 13
      types: {T: bfloat16}
      inputs:
        - {name: x, dtype: bfloat16, shape: [], data: [nan]}
      outputs: [bfloat16]
      rules: [nan]
  onnxruntime.swish.formula.imprecise:
    backend: onnxruntime
    op: swish
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 24
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-12.0]}
      outputs: [float32]
runs:
  onnxruntime:
    abs:
      int8: {ran: 16, depth: quick, fingerprint: "2b42c75e"}
      int16: {ran: 14, depth: quick, fingerprint: fe56d60b}
      int32: {ran: 18, depth: quick, fingerprint: "91e7d448"}
      int64: {ran: 16, depth: quick, fingerprint: "22df20fb"}
      uint8: {ran: 14, depth: quick, fingerprint: d7822703}
      uint16: {ran: 15, depth: quick, fingerprint: a372811a}
      uint32: {ran: 12, depth: quick, fingerprint: "876752d1"}
      uint64: {ran: 12, depth: quick, fingerprint: "2bdc22d6"}
      float16: {ran: 16, depth: quick, fingerprint: f74390cb}
      float32: {ran: 33, depth: quick, fingerprint: c015ed1f}
      float64: {ran: 14, depth: quick, fingerprint: e5e978cf}
    add:
      int8: {ran: 14, depth: quick, fingerprint: b0ec37fe}
      int16: {ran: 14, depth: quick, fingerprint: a2d64e3a}
      int32: {ran: 18, depth: quick, fingerprint: "5eac5b9f"}
      int64: {ran: 20, depth: quick, fingerprint: "54a0ed19"}
      uint8: {ran: 15, depth: quick, fingerprint: "6cba2c3f"}
      uint16: {ran: 13, depth: quick, fingerprint: "78ec0ec4"}
      uint32: {ran: 15, depth: quick, fingerprint: "6140c2e8"}
      uint64: {ran: 21, depth: quick, fingerprint: d6610c1a}
      float16: {ran: 18, depth: quick, fingerprint: "8c4d9634"}
      float32: {ran: 56, depth: quick, fingerprint: "24dc44f9"}
      float64: {ran: 16, depth: quick, fingerprint: a46115ac}
    average_pool:
      float16: {ran: 38, failed: 2, depth: quick, fingerprint: a0e0fbf0}
      float32: {ran: 153, failed: 21, depth: quick, fingerprint: "038846c7"}
    batch_normalization:
      float16: {ran: 27, depth: quick, fingerprint: f2f02154}
      float32: {ran: 48, declined: 12, depth: quick, fingerprint: "1a2b563d"}
      float64: {ran: 23, declined: 6, depth: quick, fingerprint: "7db58217"}
    bit_cast:
      int16: {ran: 13, depth: quick, fingerprint: bfea54bd}
      int32: {ran: 12, depth: quick, fingerprint: f7bf2432}
      int64: {ran: 11, depth: quick, fingerprint: ea56f9b9}
      uint8: {ran: 5, declined: 6, depth: quick, fingerprint: "02770b7d"}
      uint16: {ran: 12, depth: quick, fingerprint: "1eacc5f6"}
      uint32: {ran: 11, depth: quick, fingerprint: ca4c9455}
      uint64: {ran: 12, depth: quick, fingerprint: e6f2d652}
      float16: {ran: 12, depth: quick, fingerprint: "0263da3b"}
      bfloat16: {ran: 12, depth: quick, fingerprint: "2523ef1f"}
      float32: {ran: 25, depth: quick, fingerprint: "548d22d9"}
      float64: {ran: 12, depth: quick, fingerprint: d8eea693}
    cast:
      bool: {ran: 32, depth: quick, fingerprint: cf0e9543}
      int8: {ran: 33, depth: quick, fingerprint: f0478d26}
      int16: {ran: 35, depth: quick, fingerprint: "1e8a9f30"}
      int32: {ran: 38, depth: quick, fingerprint: "5c20555f"}
      int64: {ran: 40, depth: quick, fingerprint: "0b0274cb"}
      uint8: {ran: 32, depth: quick, fingerprint: "5eebd8b3"}
      uint16: {ran: 31, depth: quick, fingerprint: "414f74be"}
      uint32: {ran: 33, depth: quick, fingerprint: "2da99d4c"}
      uint64: {ran: 34, depth: quick, fingerprint: "975decff"}
      float16: {ran: 45, failed: 1, depth: quick, fingerprint: "2bb32c6a"}
      bfloat16: {ran: 50, failed: 1, depth: quick, fingerprint: "7f70e6a2"}
      float32: {ran: 177, declined: 4, failed: 4, depth: quick, fingerprint: "7888be0a"}
      float64: {ran: 51, failed: 2, depth: quick, fingerprint: e7c0f829}
      float8_e4m3fn: {ran: 19, failed: 4, depth: quick, fingerprint: adb97498}
      float8_e4m3fnuz: {ran: 15, depth: quick, fingerprint: "88d2074b"}
      float8_e5m2: {ran: 15, depth: quick, fingerprint: ac801435}
      float8_e5m2fnuz: {ran: 13, depth: quick, fingerprint: "361565d0"}
      float8_e8m0fnu: {ran: 16, failed: 2, depth: quick, fingerprint: "63b5372c"}
      int4: {ran: 16, depth: quick, fingerprint: "1190d3ad"}
      uint4: {ran: 15, depth: quick, fingerprint: e86b6b49}
    cast_like:
      bool: {ran: 11, depth: quick, fingerprint: a561b986}
      int8: {ran: 12, depth: quick, fingerprint: "186c5394"}
      int16: {ran: 11, depth: quick, fingerprint: f0c68e5f}
      int32: {ran: 16, depth: quick, fingerprint: b4a6b4f3}
      int64: {ran: 13, depth: quick, fingerprint: "120dd7f7"}
      uint8: {ran: 13, depth: quick, fingerprint: "5fe4cef7"}
      uint16: {ran: 11, depth: quick, fingerprint: "40d76704"}
      uint32: {ran: 11, depth: quick, fingerprint: a0fc368c}
      uint64: {ran: 11, depth: quick, fingerprint: "91de2116"}
      float16: {ran: 21, failed: 3, depth: quick, fingerprint: "33606606"}
      bfloat16: {ran: 15, failed: 2, depth: quick, fingerprint: "9ee15eb7"}
      float32: {ran: 74, declined: 2, failed: 7, depth: quick, fingerprint: ce619480}
      float64: {ran: 18, depth: quick, fingerprint: "545835b4"}
      float8_e4m3fn: {ran: 10, failed: 1, depth: quick, fingerprint: "4b51b3d4"}
      float8_e4m3fnuz: {ran: 10, depth: quick, fingerprint: "1929f0b7"}
      float8_e5m2: {ran: 8, declined: 2, depth: quick, fingerprint: "3bcf6835"}
      float8_e5m2fnuz: {ran: 12, depth: quick, fingerprint: "51ba5934"}
      float8_e8m0fnu: {ran: 10, failed: 2, depth: quick, fingerprint: "8556fdc8"}
      int4: {ran: 14, depth: quick, fingerprint: "6db724e4"}
      uint4: {ran: 12, depth: quick, fingerprint: "395836bc"}
    celu:
      float16: {ran: 20, depth: quick, fingerprint: "82f75d06"}
      bfloat16: {ran: 18, depth: quick, fingerprint: aabdcb82}
      float32: {ran: 39, depth: quick, fingerprint: "731ce850"}
      float64: {ran: 19, depth: quick, fingerprint: a273c035}
    compress:
      bool: {ran: 10, depth: quick, fingerprint: "888ec8df"}
      int8: {ran: 14, depth: quick, fingerprint: "231f62bc"}
      int16: {ran: 14, depth: quick, fingerprint: ce6b2c8e}
      int32: {ran: 14, depth: quick, fingerprint: "88429b7b"}
      int64: {ran: 12, depth: quick, fingerprint: "342c0863"}
      uint8: {ran: 12, depth: quick, fingerprint: "5fb1c49d"}
      uint16: {ran: 14, depth: quick, fingerprint: cb0634dd}
      uint32: {ran: 16, depth: quick, fingerprint: ff56feab}
      uint64: {ran: 14, depth: quick, fingerprint: c220e145}
      float16: {ran: 14, depth: quick, fingerprint: "452bae52"}
      bfloat16: {ran: 13, depth: quick, fingerprint: e380685c}
      float32: {ran: 30, depth: quick, fingerprint: "54e0bf03"}
      float64: {ran: 15, depth: quick, fingerprint: "9f8d867d"}
    dequantize_linear:
      int8: {ran: 30, declined: 4, depth: quick, fingerprint: ba771970}
      int16: {ran: 11, declined: 5, depth: quick, fingerprint: d52af485}
      int32: {ran: 27, depth: quick, fingerprint: "9c388de6"}
      uint8: {ran: 33, declined: 1, depth: quick, fingerprint: "40938e4f"}
      uint16: {ran: 5, declined: 7, depth: quick, fingerprint: "9a9332ad"}
      float8_e4m3fn: {ran: 4, declined: 16, depth: quick, fingerprint: "00a01d66"}
      float8_e4m3fnuz: {ran: 6, declined: 8, depth: quick, fingerprint: "3e44e9f7"}
      float8_e5m2: {ran: 7, declined: 7, depth: quick, fingerprint: "36d9a65b"}
      float8_e5m2fnuz: {ran: 7, declined: 9, depth: quick, fingerprint: adfee9bb}
      float4_e2m1fn: {ran: 2, declined: 15, failed: 2, depth: quick, fingerprint: a82e9593}
      int4: {ran: 14, declined: 5, depth: quick, fingerprint: "83ad10f5"}
      uint4: {ran: 12, declined: 5, depth: quick, fingerprint: c95f90a2}
    det:
      float16: {ran: 15, depth: quick, fingerprint: "6f5addd0"}
      float32: {ran: 34, depth: quick, fingerprint: e7d0882a}
    div:
      int8: {ran: 18, depth: quick, fingerprint: "98a21feb"}
      int16: {ran: 16, depth: quick, fingerprint: bd2653f0}
      int32: {ran: 26, depth: quick, fingerprint: "066dd971"}
      int64: {ran: 22, depth: quick, fingerprint: "5e7129d4"}
      uint8: {ran: 13, depth: quick, fingerprint: f59d3773}
      uint16: {ran: 14, depth: quick, fingerprint: aacea034}
      uint32: {ran: 15, depth: quick, fingerprint: f06d442d}
      uint64: {ran: 19, depth: quick, fingerprint: "5ee5b469"}
      float16: {ran: 24, depth: quick, fingerprint: "59e7ed5b"}
      float32: {ran: 53, depth: quick, fingerprint: "28fea8e4"}
      float64: {ran: 18, depth: quick, fingerprint: "2048558c"}
    dynamic_quantize_linear:
      float32: {ran: 77, depth: quick, fingerprint: "3747c2e6"}
    einsum:
      int32: {ran: 13, failed: 2, depth: quick, fingerprint: f6ab6fa6}
      int64: {ran: 15, depth: quick, fingerprint: "0bfd753f"}
      float16: {ran: 14, depth: quick, fingerprint: "483bdf14"}
      bfloat16: {ran: 15, depth: quick, fingerprint: fea50db5}
      float32: {ran: 76, failed: 9, depth: quick, fingerprint: dfcafed0}
      float64: {ran: 14, depth: quick, fingerprint: "2c2547f6"}
    elu:
      float16: {ran: 20, depth: quick, fingerprint: b782e8c2}
      float32: {ran: 35, depth: quick, fingerprint: "7b89d3a8"}
    equal:
      bool: {ran: 14, depth: quick, fingerprint: "51192a0a"}
      int8: {ran: 14, depth: quick, fingerprint: "5851620d"}
      int16: {ran: 14, depth: quick, fingerprint: "370634fe"}
      int32: {ran: 16, depth: quick, fingerprint: "94afd161"}
      int64: {ran: 17, depth: quick, fingerprint: "11d11b5d"}
      uint8: {ran: 18, depth: quick, fingerprint: "1b0c0321"}
      uint16: {ran: 18, depth: quick, fingerprint: "0c7eadae"}
      uint32: {ran: 17, depth: quick, fingerprint: b966d499}
      uint64: {ran: 16, depth: quick, fingerprint: fb8ba5b9}
      float16: {ran: 17, depth: quick, fingerprint: b72e59e3}
      float32: {ran: 44, depth: quick, fingerprint: e7df019e}
      float64: {ran: 14, depth: quick, fingerprint: "38b680f6"}
    gather:
      bool: {ran: 12, depth: quick, fingerprint: "59ab5838"}
      int8: {ran: 13, depth: quick, fingerprint: "56768ea0"}
      int16: {ran: 16, depth: quick, fingerprint: "9b377739"}
      int32: {ran: 12, depth: quick, fingerprint: "589ce452"}
      int64: {ran: 16, depth: quick, fingerprint: "675550a8"}
      uint8: {ran: 14, depth: quick, fingerprint: "3ea1eed7"}
      uint16: {ran: 12, depth: quick, fingerprint: ecf7541c}
      uint32: {ran: 14, depth: quick, fingerprint: e26568c3}
      uint64: {ran: 14, depth: quick, fingerprint: "7731ab7c"}
      float16: {ran: 14, depth: quick, fingerprint: bffa16fa}
      bfloat16: {ran: 13, depth: quick, fingerprint: d680cfb8}
      float32: {ran: 52, depth: quick, fingerprint: d16e6f51}
      float64: {ran: 14, depth: quick, fingerprint: d807d0ea}
    gather_elements:
      bool: {ran: 14, depth: quick, fingerprint: "3cebadcc"}
      int8: {ran: 14, depth: quick, fingerprint: e50552af}
      int16: {ran: 14, depth: quick, fingerprint: ba78d240}
      int32: {ran: 12, depth: quick, fingerprint: "18021300"}
      int64: {ran: 13, depth: quick, fingerprint: fbdd20dc}
      uint8: {ran: 14, depth: quick, fingerprint: ae70c0ab}
      uint16: {ran: 12, depth: quick, fingerprint: d5139f40}
      uint32: {ran: 14, depth: quick, fingerprint: "64e9c7bb"}
      uint64: {ran: 14, depth: quick, fingerprint: d1d24748}
      float16: {ran: 12, depth: quick, fingerprint: e56ab7df}
      bfloat16: {ran: 15, depth: quick, fingerprint: "52800ba3"}
      float32: {ran: 35, depth: quick, fingerprint: "968defb0"}
      float64: {ran: 14, depth: quick, fingerprint: "3467e707"}
    gather_nd:
      bool: {ran: 12, depth: quick, fingerprint: "09a771ae"}
      int8: {ran: 11, declined: 3, depth: quick, fingerprint: "2bf20913"}
      int16: {ran: 13, declined: 5, depth: quick, fingerprint: "8bfa7f20"}
      int32: {ran: 10, declined: 3, depth: quick, fingerprint: c3afd2ae}
      int64: {ran: 13, declined: 3, depth: quick, fingerprint: "6796bd11"}
      uint8: {ran: 13, declined: 3, depth: quick, fingerprint: "059403be"}
      uint16: {ran: 13, declined: 5, depth: quick, fingerprint: "44b64123"}
      uint32: {ran: 12, declined: 3, depth: quick, fingerprint: d52b9e44}
      uint64: {ran: 11, declined: 5, depth: quick, fingerprint: "2581d373"}
      float16: {ran: 11, declined: 3, depth: quick, fingerprint: "8be9dac8"}
      bfloat16: {ran: 9, declined: 5, depth: quick, fingerprint: c4789e53}
      float32: {ran: 49, declined: 16, depth: quick, fingerprint: "99821559"}
      float64: {ran: 13, declined: 3, depth: quick, fingerprint: f236344c}
    gelu:
      float16: {ran: 21, depth: quick, fingerprint: "0602c85d"}
      float32: {ran: 33, depth: quick, fingerprint: edfeb660}
    gemm:
      float16: {ran: 24, declined: 7, depth: quick, fingerprint: "273d4012"}
      float32: {ran: 55, declined: 19, depth: quick, fingerprint: "68c9b885"}
      float64: {ran: 24, declined: 11, depth: quick, fingerprint: a7c508b5}
    global_average_pool:
      float16: {ran: 18, depth: quick, fingerprint: "31fdb755"}
      float32: {ran: 35, failed: 6, depth: quick, fingerprint: "31f25576"}
    global_lp_pool:
      float16: {ran: 10, declined: 5, depth: quick, fingerprint: "4dfea622"}
      float32: {ran: 21, declined: 16, failed: 3, depth: quick, fingerprint: "8656f06b"}
    global_max_pool:
      float16: {ran: 17, depth: quick, fingerprint: f7ae2481}
      float32: {ran: 36, failed: 13, depth: quick, fingerprint: "589b6dcc"}
    greater:
      int8: {ran: 17, depth: quick, fingerprint: "65ea779a"}
      int16: {ran: 14, depth: quick, fingerprint: "383c49ac"}
      int32: {ran: 18, depth: quick, fingerprint: c02d3f17}
      int64: {ran: 19, depth: quick, fingerprint: "1f2fe9d6"}
      uint8: {ran: 19, depth: quick, fingerprint: fe329ba7}
      uint16: {ran: 14, depth: quick, fingerprint: "41ca252b"}
      uint32: {ran: 14, depth: quick, fingerprint: "1d120fe1"}
      uint64: {ran: 22, depth: quick, fingerprint: "3ba856bf"}
      float16: {ran: 16, depth: quick, fingerprint: e35a996c}
      float32: {ran: 47, depth: quick, fingerprint: c37e2c24}
      float64: {ran: 16, depth: quick, fingerprint: "2fa96cfe"}
    greater_or_equal:
      int8: {ran: 14, depth: quick, fingerprint: d843d396}
      int16: {ran: 16, depth: quick, fingerprint: a1c49086}
      int32: {ran: 14, depth: quick, fingerprint: c8c72e96}
      int64: {ran: 19, depth: quick, fingerprint: "652c2c77"}
      uint8: {ran: 14, depth: quick, fingerprint: "39d04bf4"}
      uint16: {ran: 16, depth: quick, fingerprint: "581a5de2"}
      uint32: {ran: 16, depth: quick, fingerprint: b11c9603}
      uint64: {ran: 24, depth: quick, fingerprint: f113837b}
      float16: {ran: 19, depth: quick, fingerprint: "65d7ee99"}
      float32: {ran: 47, depth: quick, fingerprint: "8b3ec367"}
      float64: {ran: 19, depth: quick, fingerprint: "6d735c66"}
    group_normalization:
      float16: {ran: 21, depth: quick, fingerprint: "705ae6da"}
      float32: {ran: 54, failed: 7, depth: quick, fingerprint: bf64523a}
      float64: {ran: 20, depth: quick, fingerprint: "60f97477"}
    hard_sigmoid:
      float16: {ran: 22, depth: quick, fingerprint: "8f14361c"}
      float32: {ran: 39, depth: quick, fingerprint: c0e37648}
    hard_swish:
      float16: {ran: 18, depth: quick, fingerprint: "27ba93ac"}
      float32: {ran: 36, depth: quick, fingerprint: "272fbaa9"}
    instance_normalization:
      float16: {ran: 20, depth: quick, fingerprint: "1b9f2ac4"}
      float32: {ran: 56, depth: quick, fingerprint: "8c475b61"}
    is_inf:
      float16: {ran: 20, depth: quick, fingerprint: "35ca99ca"}
      bfloat16: {ran: 19, depth: quick, fingerprint: afcbb805}
      float32: {ran: 34, depth: quick, fingerprint: ed3ed12f}
      float64: {ran: 25, depth: quick, fingerprint: "529dbf45"}
    is_nan:
      float16: {ran: 22, depth: quick, fingerprint: b1c7dbf1}
      float32: {ran: 32, depth: quick, fingerprint: "7a9d6d6f"}
      float64: {ran: 22, depth: quick, fingerprint: "011d5deb"}
    layer_normalization:
      float16: {ran: 23, declined: 2, failed: 2, depth: quick, fingerprint: cbae7dce}
      bfloat16: {ran: 26, failed: 2, depth: quick, fingerprint: "90fcf232"}
      float32: {ran: 55, declined: 12, depth: quick, fingerprint: c293e7be}
      float64: {ran: 26, depth: quick, fingerprint: b633ef67}
    leaky_relu:
      float16: {ran: 20, depth: quick, fingerprint: b4008be2}
      float32: {ran: 40, depth: quick, fingerprint: b42245c7}
      float64: {ran: 9, declined: 12, depth: quick, fingerprint: "60e8ddf1"}
    less:
      int8: {ran: 16, depth: quick, fingerprint: "05c1929b"}
      int16: {ran: 17, depth: quick, fingerprint: ed00b7fd}
      int32: {ran: 17, depth: quick, fingerprint: "6473a69f"}
      int64: {ran: 18, depth: quick, fingerprint: "4517e672"}
      uint8: {ran: 15, depth: quick, fingerprint: "98402c30"}
      uint16: {ran: 16, depth: quick, fingerprint: "52cac709"}
      uint32: {ran: 14, depth: quick, fingerprint: "3859da8c"}
      uint64: {ran: 18, depth: quick, fingerprint: "5eb51622"}
      float16: {ran: 18, depth: quick, fingerprint: "73b695b2"}
      float32: {ran: 46, depth: quick, fingerprint: de8382c9}
      float64: {ran: 16, depth: quick, fingerprint: "68fbc110"}
    less_or_equal:
      int8: {ran: 14, depth: quick, fingerprint: e5fd6e21}
      int16: {ran: 17, depth: quick, fingerprint: "9d8ec1bc"}
      int32: {ran: 17, depth: quick, fingerprint: "94c330ab"}
      int64: {ran: 20, depth: quick, fingerprint: "084cc5bb"}
      uint8: {ran: 14, depth: quick, fingerprint: bf75c72e}
      uint16: {ran: 15, depth: quick, fingerprint: "1256c8d4"}
      uint32: {ran: 18, depth: quick, fingerprint: "4fae3adc"}
      uint64: {ran: 18, depth: quick, fingerprint: "51eee9db"}
      float16: {ran: 16, depth: quick, fingerprint: "696a0f82"}
      float32: {ran: 42, depth: quick, fingerprint: "2a215866"}
      float64: {ran: 16, depth: quick, fingerprint: ac24ed2f}
    lp_normalization:
      float16: {ran: 17, depth: quick, fingerprint: "4a16c191"}
      float32: {ran: 39, depth: quick, fingerprint: "5cbf9232"}
      float64: {ran: 20, depth: quick, fingerprint: "713e5cfa"}
    lp_pool:
      float16: {ran: 26, failed: 2, depth: quick, fingerprint: "2a0eb18a"}
      float32: {ran: 78, failed: 22, depth: quick, fingerprint: a37e3f08}
    lrn:
      float16: {ran: 21, failed: 12, depth: quick, fingerprint: f5839ef2}
      float32: {ran: 50, failed: 24, depth: quick, fingerprint: "2b4f0ff4"}
    matmul:
      int32: {ran: 23, depth: quick, fingerprint: "871c0120"}
      int64: {ran: 18, depth: quick, fingerprint: "6fa9eabb"}
      uint32: {ran: 19, depth: quick, fingerprint: "16d3a59f"}
      uint64: {ran: 18, failed: 1, depth: quick, fingerprint: e95e9a25}
      float16: {ran: 21, depth: quick, fingerprint: "1f6f9330"}
      float32: {ran: 68, depth: quick, fingerprint: f8166244}
      float64: {ran: 24, depth: quick, fingerprint: da56e9bb}
    matmul_integer:
      int8: {ran: 38, declined: 4, failed: 1, depth: quick, fingerprint: b0810b8b}
      uint8: {ran: 73, declined: 6, failed: 27, depth: quick, fingerprint: "990f84e1"}
    max_pool:
      int8: {ran: 25, failed: 2, depth: quick, fingerprint: "1d15ec25"}
      uint8: {ran: 25, failed: 5, depth: quick, fingerprint: c9057208}
      float16: {ran: 27, depth: quick, fingerprint: "2e9bc727"}
      float32: {ran: 168, failed: 33, depth: quick, fingerprint: "40054078"}
      float64: {ran: 26, failed: 1, depth: quick, fingerprint: e7f20de7}
    max_unpool:
      float16: {ran: 18, depth: quick, fingerprint: "28ffd2aa"}
      float32: {ran: 37, failed: 2, depth: quick, fingerprint: "51a09e96"}
    mean:
      float16: {ran: 22, depth: quick, fingerprint: aead8c5f}
      float32: {ran: 40, depth: quick, fingerprint: "210f3175"}
    mean_variance_normalization:
      float32: {ran: 57, declined: 28, failed: 1, depth: quick, fingerprint: bff08d2e}
    mish:
      float16: {ran: 20, depth: quick, fingerprint: "2110d84d"}
      float32: {ran: 35, depth: quick, fingerprint: "26857ad4"}
      float64: {ran: 11, declined: 10, depth: quick, fingerprint: "2769ea20"}
    mod:
      int8: {ran: 19, depth: quick, fingerprint: "33c69a74"}
      int16: {ran: 19, depth: quick, fingerprint: "656aa4f5"}
      int32: {ran: 27, depth: quick, fingerprint: "8a5c1033"}
      int64: {ran: 27, depth: quick, fingerprint: "16f89cb8"}
      uint8: {ran: 19, depth: quick, fingerprint: a32b2d83}
      uint16: {ran: 19, depth: quick, fingerprint: "14232fd3"}
      uint32: {ran: 19, depth: quick, fingerprint: d84e8893}
      uint64: {ran: 19, depth: quick, fingerprint: "571872a5"}
      float16: {ran: 25, depth: quick, fingerprint: bf15fce3}
      float32: {ran: 55, depth: quick, fingerprint: "6e2d8b52"}
      float64: {ran: 22, depth: quick, fingerprint: "10ea691f"}
    mul:
      int8: {ran: 15, depth: quick, fingerprint: "7f0bc053"}
      int16: {ran: 13, depth: quick, fingerprint: "0a7f560d"}
      int32: {ran: 18, depth: quick, fingerprint: e20c9a70}
      int64: {ran: 20, depth: quick, fingerprint: "845fc9c5"}
      uint8: {ran: 15, depth: quick, fingerprint: "596e64d6"}
      uint16: {ran: 17, depth: quick, fingerprint: "09ff4104"}
      uint32: {ran: 18, depth: quick, fingerprint: "74891352"}
      uint64: {ran: 20, depth: quick, fingerprint: f5190b90}
      float16: {ran: 19, depth: quick, fingerprint: cffea177}
      float32: {ran: 39, depth: quick, fingerprint: fab6e9ee}
      float64: {ran: 16, depth: quick, fingerprint: b7e1d53f}
    neg:
      int8: {ran: 17, depth: quick, fingerprint: a168e793}
      int16: {ran: 16, depth: quick, fingerprint: "994b4221"}
      int32: {ran: 18, depth: quick, fingerprint: a8cd4682}
      int64: {ran: 16, depth: quick, fingerprint: "9e71a08e"}
      float16: {ran: 18, depth: quick, fingerprint: cae27dc4}
      float32: {ran: 34, depth: quick, fingerprint: "25131db3"}
      float64: {ran: 16, depth: quick, fingerprint: ede150b7}
    nonzero:
      bool: {ran: 14, failed: 2, depth: quick, fingerprint: "2e459a85"}
      int32: {ran: 14, failed: 2, depth: quick, fingerprint: "30215121"}
      int64: {ran: 16, failed: 2, depth: quick, fingerprint: bfa7cb81}
      uint8: {ran: 14, failed: 2, depth: quick, fingerprint: "1e174c32"}
      float16: {ran: 18, failed: 2, depth: quick, fingerprint: "9489ca48"}
      float32: {ran: 31, failed: 6, depth: quick, fingerprint: "2a620d2a"}
    one_hot:
      int64: {ran: 12, declined: 12, depth: quick, fingerprint: "886ee2f7"}
      float16: {ran: 12, depth: quick, fingerprint: "89a06e8c"}
      bfloat16: {ran: 10, depth: quick, fingerprint: "57c5fe1d"}
      float32: {ran: 44, declined: 16, depth: quick, fingerprint: d670ed44}
    pow:
      int32: {ran: 25, declined: 4, depth: quick, fingerprint: e33fd2f8}
      int64: {ran: 26, declined: 2, failed: 7, depth: quick, fingerprint: b9aac949}
      float16: {ran: 28, declined: 2, depth: quick, fingerprint: "06b26280"}
      float32: {ran: 63, declined: 10, depth: quick, fingerprint: f2472aa3}
      float64: {ran: 20, declined: 6, depth: quick, fingerprint: afbb8637}
    prelu:
      int32: {ran: 7, declined: 12, depth: quick, fingerprint: "7c4a4786"}
      int64: {ran: 7, declined: 12, depth: quick, fingerprint: bfd6135d}
      uint32: {ran: 7, declined: 12, depth: quick, fingerprint: b735ac14}
      float16: {ran: 21, depth: quick, fingerprint: "2a3cab87"}
      float32: {ran: 53, depth: quick, fingerprint: e9289d3c}
      float64: {ran: 10, declined: 10, depth: quick, fingerprint: "92d19b61"}
    qlinear_matmul:
      int8: {ran: 9, declined: 42, depth: quick, fingerprint: "35a4868f"}
      uint8: {ran: 32, declined: 33, failed: 3, depth: quick, fingerprint: "12e8dc9e"}
    quantize_linear:
      float16: {ran: 22, declined: 2, failed: 2, depth: quick, fingerprint: a5d3d6a1}
      float32: {ran: 154, declined: 6, failed: 6, depth: quick, fingerprint: c11285ab}
    reciprocal:
      float16: {ran: 22, depth: quick, fingerprint: bd90fe13}
      float32: {ran: 41, depth: quick, fingerprint: "87c7eee6"}
      float64: {ran: 24, depth: quick, fingerprint: "22d3de23"}
    relu:
      int8: {ran: 15, depth: quick, fingerprint: c809fdab}
      int32: {ran: 13, depth: quick, fingerprint: "8fc923f3"}
      float16: {ran: 17, depth: quick, fingerprint: "9429e033"}
      float32: {ran: 32, depth: quick, fingerprint: acbb2742}
      float64: {ran: 17, depth: quick, fingerprint: "3cbb4c9a"}
    rms_normalization:
      float16: {ran: 24, failed: 7, depth: quick, fingerprint: "95d882b6"}
      bfloat16: {ran: 10, declined: 12, failed: 10, depth: quick, fingerprint: "854666c2"}
      float32: {ran: 44, failed: 10, depth: quick, fingerprint: "75d6f46a"}
      float64: {ran: 22, failed: 10, depth: quick, fingerprint: "197f0a54"}
    scatter_elements:
      bool: {ran: 10, declined: 8, depth: quick, fingerprint: "115760f9"}
      int8: {ran: 14, declined: 3, depth: quick, fingerprint: "5df9fbf6"}
      int16: {ran: 16, declined: 1, depth: quick, fingerprint: "0736f46b"}
      int32: {ran: 18, declined: 7, depth: quick, fingerprint: "843ec9cd"}
      int64: {ran: 16, declined: 5, depth: quick, fingerprint: "3eb18f26"}
      uint8: {ran: 14, declined: 5, depth: quick, fingerprint: "27e75186"}
      uint16: {ran: 18, declined: 5, depth: quick, fingerprint: a76f5441}
      uint32: {ran: 18, declined: 3, depth: quick, fingerprint: "63d45f77"}
      uint64: {ran: 14, declined: 5, depth: quick, fingerprint: "74a42f80"}
      float16: {ran: 14, declined: 10, depth: quick, fingerprint: dd82099e}
      bfloat16: {ran: 13, declined: 8, depth: quick, fingerprint: "4ee379db"}
      float32: {ran: 67, declined: 14, depth: quick, fingerprint: "16397d95"}
      float64: {ran: 23, declined: 3, depth: quick, fingerprint: e92e43be}
    scatter_nd:
      bool: {ran: 14, declined: 5, depth: quick, fingerprint: "0064cd05"}
      int8: {ran: 16, declined: 3, depth: quick, fingerprint: "6c9d8483"}
      int16: {ran: 14, declined: 5, depth: quick, fingerprint: a2dd93c3}
      int32: {ran: 14, declined: 6, depth: quick, fingerprint: e797e4e0}
      int64: {ran: 18, declined: 6, depth: quick, fingerprint: "4f6fdd4b"}
      uint8: {ran: 14, declined: 5, depth: quick, fingerprint: "239fe84c"}
      uint16: {ran: 14, declined: 5, depth: quick, fingerprint: "716ded24"}
      uint32: {ran: 16, declined: 3, depth: quick, fingerprint: "01538cdb"}
      uint64: {ran: 16, declined: 1, depth: quick, fingerprint: "867d2e9d"}
      float16: {ran: 10, declined: 14, depth: quick, fingerprint: d5274788}
      bfloat16: {ran: 11, declined: 10, depth: quick, fingerprint: "69bcb104"}
      float32: {ran: 78, declined: 23, depth: quick, fingerprint: bb1f248f}
      float64: {ran: 19, declined: 5, depth: quick, fingerprint: "4d592b43"}
    selu:
      float16: {ran: 22, depth: quick, fingerprint: "1af09231"}
      float32: {ran: 36, depth: quick, fingerprint: "98c6f677"}
    shrink:
      int8: {ran: 13, depth: quick, fingerprint: ad3bc11a}
      int16: {ran: 15, depth: quick, fingerprint: "2d028eea"}
      int32: {ran: 14, failed: 3, depth: quick, fingerprint: "869a37be"}
      int64: {ran: 15, depth: quick, fingerprint: "0019ad6c"}
      uint8: {ran: 13, depth: quick, fingerprint: "0463f8f9"}
      uint16: {ran: 12, depth: quick, fingerprint: "0dcf35b8"}
      uint32: {ran: 12, depth: quick, fingerprint: "8dae1322"}
      uint64: {ran: 16, failed: 1, depth: quick, fingerprint: a19e2e54}
      float16: {ran: 13, depth: quick, fingerprint: d4444243}
      float32: {ran: 34, depth: quick, fingerprint: "13a4d0aa"}
      float64: {ran: 15, failed: 8, depth: quick, fingerprint: "2225278e"}
    sigmoid:
      float16: {ran: 19, depth: quick, fingerprint: "1e339bd4"}
      float32: {ran: 33, depth: quick, fingerprint: "42989a6f"}
      float64: {ran: 22, depth: quick, fingerprint: "25d0175d"}
    sign:
      int8: {ran: 15, depth: quick, fingerprint: e30fc9c9}
      int16: {ran: 14, depth: quick, fingerprint: "6cd94540"}
      int32: {ran: 16, depth: quick, fingerprint: bfab4da9}
      int64: {ran: 16, depth: quick, fingerprint: "23a19d66"}
      uint8: {ran: 16, depth: quick, fingerprint: "55f2b574"}
      uint16: {ran: 16, depth: quick, fingerprint: "5eb3400e"}
      uint32: {ran: 14, depth: quick, fingerprint: "5dff13c1"}
      uint64: {ran: 16, depth: quick, fingerprint: a495ea56}
      float16: {ran: 14, depth: quick, fingerprint: "5777feb2"}
      bfloat16: {ran: 15, depth: quick, fingerprint: "6dcdc4d9"}
      float32: {ran: 32, depth: quick, fingerprint: "75d933fb"}
      float64: {ran: 14, depth: quick, fingerprint: "09d06251"}
    softplus:
      float16: {ran: 20, depth: quick, fingerprint: "2dd9f8ed"}
      float32: {ran: 34, depth: quick, fingerprint: c9dd5364}
    softsign:
      float16: {ran: 22, depth: quick, fingerprint: "3982f20d"}
      float32: {ran: 31, depth: quick, fingerprint: "858a45f4"}
    sqrt:
      float16: {ran: 24, depth: quick, fingerprint: "969b53b3"}
      float32: {ran: 36, depth: quick, fingerprint: aab828e5}
      float64: {ran: 22, depth: quick, fingerprint: "7d7b6744"}
    sub:
      int8: {ran: 16, depth: quick, fingerprint: d7fd432e}
      int16: {ran: 13, depth: quick, fingerprint: aecacba9}
      int32: {ran: 19, depth: quick, fingerprint: "5ca2c495"}
      int64: {ran: 18, depth: quick, fingerprint: c4ecc9da}
      uint8: {ran: 13, depth: quick, fingerprint: "871916dc"}
      uint16: {ran: 13, depth: quick, fingerprint: ba96c4d3}
      uint32: {ran: 18, depth: quick, fingerprint: "34408d9f"}
      uint64: {ran: 19, depth: quick, fingerprint: d193606c}
      float16: {ran: 20, depth: quick, fingerprint: d9c248c6}
      float32: {ran: 45, depth: quick, fingerprint: "0a54b3f5"}
      float64: {ran: 19, depth: quick, fingerprint: a12e2664}
    sum:
      float16: {ran: 27, depth: quick, fingerprint: dc83c97e}
      float32: {ran: 48, depth: quick, fingerprint: f1c042d0}
      float64: {ran: 21, depth: quick, fingerprint: "878f7633"}
    swish:
      float16: {ran: 19, depth: quick, fingerprint: "9b459e14"}
      float32: {ran: 29, depth: quick, fingerprint: ba6c420e}
      float64: {ran: 21, depth: quick, fingerprint: "274081d3"}
    tensor_scatter:
      bool: {ran: 10, depth: quick, fingerprint: "4b4c76e6"}
      int8: {ran: 11, depth: quick, fingerprint: "11dc492b"}
      int16: {ran: 11, depth: quick, fingerprint: "2392e050"}
      int32: {ran: 9, depth: quick, fingerprint: "360ff35e"}
      int64: {ran: 9, depth: quick, fingerprint: "9a275a15"}
      uint8: {ran: 9, depth: quick, fingerprint: "3f8e1acc"}
      uint16: {ran: 11, depth: quick, fingerprint: "31789935"}
      uint32: {ran: 9, depth: quick, fingerprint: c1ba9290}
      uint64: {ran: 9, depth: quick, fingerprint: "53ae96db"}
      float16: {ran: 13, depth: quick, fingerprint: "62bb09e5"}
      bfloat16: {ran: 11, depth: quick, fingerprint: "70fe2696"}
      float32: {ran: 22, depth: quick, fingerprint: "8e2496fc"}
      float64: {ran: 11, depth: quick, fingerprint: "74056bb5"}
    thresholded_relu:
      float16: {ran: 22, depth: quick, fingerprint: "87ad9b45"}
      float32: {ran: 36, depth: quick, fingerprint: bb7c1d33}
