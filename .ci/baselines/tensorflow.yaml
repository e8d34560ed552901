# The findings that `opconform check` accepts, and the ops and dtypes that must keep running.
# Written by --update-baseline, which keeps each entry's `reason`, `link` and comments until it is fixed.
format: 2
backends:
  tensorflow: {version: "2.22.0"}
findings:
  tensorflow.argmax.at-limit.wrong:
    backend: tensorflow
    op: argmax
    rule: at-limit
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [at-limit]
      dtypes: [float16, float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
        - {kind: values, subject: x, name: large, above: 1.7014118346046923e+38, says: "only when x has a magnitude past 2^127"}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [2], data: ["-inf", -3.4028235e+38]}
      outputs: [int64]
      rules: [at-limit]
  tensorflow.argmax.nan.differs:
    backend: tensorflow
    op: argmax
    rule: nan
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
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
        - {name: x, dtype: float32, shape: [2], data: [1.0, nan]}
      outputs: [int64]
      rules: [nan]
  tensorflow.argmin.at-limit.wrong:
    backend: tensorflow
    op: argmin
    rule: at-limit
    verdict: wrong
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [at-limit]
      dtypes: [float16, float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
        - {kind: values, subject: x, name: large, above: 1.7014118346046923e+38, says: "only when x has a magnitude past 2^127"}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [2], data: [inf, 3.4028235e+38]}
      outputs: [int64]
      rules: [at-limit]
  tensorflow.argmin.nan.differs:
    backend: tensorflow
    op: argmin
    rule: nan
    verdict: differs
    dtypes: [float32]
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
        - {name: x, dtype: float32, shape: [2], data: [1.0, nan]}
      outputs: [int64]
      rules: [nan]
  tensorflow.atan2.subnormal.differs:
    backend: tensorflow
    op: atan2
    rule: subnormal
    verdict: differs
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: "y", name: zero, says: only when y has a 0}
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
    example:
      types: {T: float64}
      inputs:
        - {name: "y", dtype: float64, shape: [4], data: [0.0, 0.0, 0.0, 0.0]}
        - {name: x, dtype: float64, shape: [4], data: [5e-324, 5e-324, 5e-324, 5e-324]}
      outputs: [float64]
      rules: [subnormal]
  tensorflow.batch_normalization.formula.imprecise:
    backend: tensorflow
    op: batch_normalization
    rule: formula
    verdict: imprecise
    dtypes: [float16]
    signature:
      symptom: value
      dtypes: [float16]
      conditions:
        - {kind: values, subject: scale, name: fraction, says: only when scale has a value that is not whole}
        - {kind: values, subject: mean, name: large, above: 64.0, says: only when mean has a magnitude past 64}
        - {kind: values, subject: variance, name: tiny, says: only when variance has a value close to 0}
    example:
      opset: 9
      types: {T: float16, S: float16, M: float16}
      inputs:
        - {name: x, dtype: float16, shape: [1], data: [2.0]}
        - {name: scale, dtype: float16, shape: [1], data: [7.35546875]}
        - {name: bias, dtype: float16, shape: [1], data: [1.0]}
        - {name: mean, dtype: float16, shape: [1], data: [94.5]}
        - {name: variance, dtype: float16, shape: [1], data: [0.00010001659393310547]}
      outputs: [float16]
  tensorflow.bincount.negative.error:
    backend: tensorflow
    op: bincount
    rule: negative
    verdict: error
    dtypes: [int32, int64, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError Input arr must be non negative name
      rules: [negative]
      dtypes: [int32, int64, float32, float64]
    example:
      opset: 18
      types: {T: float32, I: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [-1]}
        - {name: size, dtype: int32, shape: [], delivery: static, data: [3]}
        - null
      outputs: [float32]
      rules: [negative]
  tensorflow.cast.nearest-even.differs:
    backend: tensorflow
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
      opset: 11
      types: {T: float64, U: float16}
      attributes: {to: float16}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [1.0004882821813226]}
      outputs: [float16]
      expected:
        - {name: "y", dtype: float16, shape: [1], data: [1.0009765625]}
      rules: [double-precision, nearest-even]
  tensorflow.cast.out-of-range.differs:
    backend: tensorflow
    op: cast
    rule: out-of-range
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64, float8_e4m3fn, float8_e5m2]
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
  tensorflow.clip.min-above-max.differs:
    backend: tensorflow
    op: clip
    rule: min-above-max
    verdict: differs
    dtypes: [int8, int16, int32, uint8, uint16, float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [min-above-max]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: max, name: fraction, says: only when max has a value that is not whole}
    example:
      opset: 12
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: min, dtype: float32, shape: [], data: [1.0]}
        - {name: max, dtype: float32, shape: [], data: [0.5]}
      outputs: [float32]
      rules: [min-above-max]
  tensorflow.conv.empty.error:
    backend: tensorflow
    op: conv
    rule: empty
    verdict: error
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError filter depth must be stricly positive got name
      rules: [empty]
      dtypes: [float16, bfloat16, float32, float64]
    example:
      opset: 22
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1]}
        - {name: w, dtype: float32, shape: [1, 0, 1]}
        - null
      outputs: [float32]
      rules: [empty]
  tensorflow.conv_transpose.empty.crash:
    backend: tensorflow
    op: conv_transpose
    rule: empty
    verdict: crash
    dtypes: [float16, float32, float64]
    signature:
      symptom: died
      rules: [empty]
      dtypes: [float16, float32, float64]
      conditions:
        - {kind: rank, subject: x, name: rank, passes: ["4"], above: 4.0, says: "when x has rank 5, and not 4"}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [2, 0, 1, 1, 1]}
        - {name: w, dtype: float32, shape: [0, 1, 1, 2, 2]}
        - null
      outputs: [float32]
      rules: [empty]
  tensorflow.conv_transpose.empty.error:
    backend: tensorflow
    op: conv_transpose
    rule: empty
    verdict: error
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError filter depth must be strictly greated than zero
      rules: [empty]
      dtypes: [float16, bfloat16, float32, float64]
    example:
      opset: 22
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1], data: [1.0]}
        - {name: w, dtype: float32, shape: [1, 0, 1]}
        - null
      outputs: [float32]
      rules: [empty]
  tensorflow.cumprod.intermediate-overflow.differs:
    backend: tensorflow
    op: cumprod
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float16]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 26
      types: {T: float16, I: int64}
      inputs:
        - {name: x, dtype: float16, shape: [30], data: [2.654296875, 1.8203125, 2.1015625, 2.802734375, 3.41015625, 0.99755859375, 4.4140625, 0.199951171875, 2.630859375, 1.8994140625, 2.826171875, 1.88671875, 1.091796875, 2.037109375, 1.0693359375, 0.81982421875, 0.61181640625, 1.2119140625, 0.9716796875, 0.366943359375, 0.97802734375, 1.66015625, 1.5185546875, 0.85546875, 0.75439453125, 2.2109375, 2.70703125, 3.25390625, 2.05078125, 0.52978515625]}
        - {name: axis, dtype: int64, shape: [], delivery: static, data: [0]}
      outputs: [float16]
      rules: [intermediate-overflow]
  tensorflow.dense_bincount.binary-with-weights.wrong.accepted:
    backend: tensorflow
    op: dense_bincount
    rule: binary-with-weights
    verdict: wrong
    dtypes: [int32, int64, float32, float64]
    signature:
      symptom: accepted
      rules: [binary-with-weights]
      dtypes: [int32, int64, float32, float64]
    example_file: tensorflow.yaml.examples/a2733423bc627019.json.gz
  tensorflow.dense_bincount.negative.error:
    backend: tensorflow
    op: dense_bincount
    rule: negative
    verdict: error
    dtypes: [int32, int64, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError Input arr must be non negative name
      rules: [negative]
      dtypes: [int32, int64, float32, float64]
    example:
      opset: 18
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: int64, shape: [1], data: [-1]}
        - {name: size, dtype: int64, shape: [], delivery: static, data: [3]}
        - null
      outputs: [float32]
      rules: [negative]
  tensorflow.dense_bincount.negative.error.input-must-be-negative-input:
    backend: tensorflow
    op: dense_bincount
    rule: negative
    verdict: error
    dtypes: [int32, int64, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError Input must be non negative Negative input value found name
      rules: [negative, rows]
      dtypes: [int32, int64, float32, float64]
    example:
      opset: 18
      types: {T: int32, I: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1, 1], data: [-4]}
        - {name: size, dtype: int32, shape: [], delivery: static, data: [5]}
        - null
      outputs: [int32]
      rules: [negative, rows]
  tensorflow.dequantize_linear.large-integers.wrong:
    backend: tensorflow
    op: dequantize_linear
    rule: large-integers
    verdict: wrong
    dtypes: [int32]
    signature:
      symptom: value
      rules: [large-integers]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: x, name: large, above: 1073741825.0, says: "only when x has a magnitude past 2^30"}
    example:
      opset: 21
      types: {T: int32, S: float32, U: float32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [2147483646]}
        - {name: scale, dtype: float32, shape: [], data: [1.0]}
        - null
      outputs: [float32]
      rules: [large-integers]
  tensorflow.div_no_nan.subnormal.differs:
    backend: tensorflow
    op: div_no_nan
    rule: subnormal
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: value
      rules: [signed-zero, subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
        - {kind: values, subject: b, name: tiny, says: only when b has a value close to 0}
        - {kind: values, subject: b, name: negative, says: only when b has a negative value}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [0.0]}
        - {name: b, dtype: float32, shape: [1], data: [-1e-45]}
      outputs: [float32]
      rules: [signed-zero, subnormal]
  tensorflow.einsum.implicit-ellipsis.differs:
    backend: tensorflow
    op: einsum
    rule: implicit-ellipsis
    verdict: differs
    dtypes: [int32, float16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError Output contains broadcasting dimension but no ellipsis was found in the output subscripts name
      rules: [implicit-ellipsis]
      dtypes: [float32]
    example:
      opset: 12
      types: {T: float32}
      attributes: {equation: "i...,i..."}
      inputs:
        - {name: operands0, dtype: float32, shape: [1, 1], data: [1.0]}
        - {name: operands1, dtype: float32, shape: [1, 1], data: [1.0]}
      outputs: [float32]
      rules: [ellipsis, implicit-ellipsis, implicit-output]
  tensorflow.elu.formula.imprecise:
    backend: tensorflow
    op: elu
    rule: formula
    verdict: imprecise
    dtypes: [float16, bfloat16, float32, float64]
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
  tensorflow.erf.formula.imprecise:
    backend: tensorflow
    op: erf
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [3.7509613]}
      outputs: [float32]
  tensorflow.erf.intermediate-overflow.wrong:
    backend: tensorflow
    op: erf
    rule: intermediate-overflow
    verdict: wrong
    dtypes: [float64]
    signature:
      symptom: value
      rules: [large-argument]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: large, above: 6.703903964971299e+153, says: "only when x has a magnitude past 2^511"}
    example:
      opset: 11
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [1.3407807929942597e+154]}
      outputs: [float64]
      rules: [large-argument]
  tensorflow.erf.large-argument.wrong:
    backend: tensorflow
    op: erf
    rule: large-argument
    verdict: wrong
    dtypes: [float64]
    signature:
      symptom: value
      rules: [infinity, large-argument]
      dtypes: [float64]
      passing_dtypes: [float16, bfloat16, float32]
      conditions:
        - {kind: values, subject: x, name: infinity, says: only when x has an infinity}
    example:
      opset: 13
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [inf]}
      outputs: [float64]
      rules: [infinity, large-argument]
  tensorflow.erfc.formula.imprecise:
    backend: tensorflow
    op: erfc
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [0.9706621]}
      outputs: [float32]
  tensorflow.floor_div.subnormal.differs:
    backend: tensorflow
    op: floor_div
    rule: subnormal
    verdict: differs
    dtypes: [bfloat16, float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: tiny, says: only when a has a value close to 0}
        - {kind: values, subject: a, name: negative, says: only when a has a negative value}
        - {kind: values, subject: b, name: large, above: 16.0, says: only when b has a large value}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [-1.1754944e-38]}
        - {name: b, dtype: float32, shape: [1], data: [32.0]}
      outputs: [float32]
      rules: [float-quotient, negative-quotient, subnormal]
  tensorflow.gather.negative-index.differs:
    backend: tensorflow
    op: gather
    rule: negative-index
    verdict: differs
    dtypes: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError indices is not in name
      rules: [negative-index]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: indices, dtype: int64, shape: [1], data: [-1]}
      outputs: [float32]
      rules: [negative-index]
  tensorflow.gather_nd.empty-slices.differs:
    backend: tensorflow
    op: gather_nd
    rule: empty-slices
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: refused
      message: InvalidArgumentError Requested more than entries but params is empty Params shape name
      rules: [empty-slices]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0]}
        - {name: indices, dtype: int64, shape: [1, 1], data: [0]}
      outputs: [float32]
      rules: [empty, empty-slices, slices]
  tensorflow.gather_nd.negative-index.differs:
    backend: tensorflow
    op: gather_nd
    rule: negative-index
    verdict: differs
    dtypes: [bool, int8, int16, int64, uint16, uint32, float16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError indices does not index into param shape node name GatherNd
      rules: [negative-index]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [2, 2], data: [1.0, 2.0, 4.0, 5.0]}
        - {name: indices, dtype: int64, shape: [1, 2], data: [-2, -2]}
      outputs: [float32]
      rules: [negative-index]
  tensorflow.gelu.double-precision.wrong:
    backend: tensorflow
    op: gelu
    rule: double-precision
    verdict: wrong
    dtypes: [float64]
    signature:
      symptom: value
      rules: [double-precision]
      dtypes: [float64]
      passing_dtypes: [float16, bfloat16, float32]
    example:
      opset: 20
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [1.0]}
      outputs: [float64]
      rules: [double-precision]
  tensorflow.gelu.formula.imprecise:
    backend: tensorflow
    op: gelu
    rule: formula
    verdict: imprecise
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: approximate, name: approximate, passes: [absent], says: "when approximate is tanh, and not none"}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 20
      types: {T: float32}
      attributes: {approximate: tanh}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-4.0]}
      outputs: [float32]
      rules: [tanh-form]
  tensorflow.global_average_pool.intermediate-overflow.differs:
    backend: tensorflow
    op: global_average_pool
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float16]
    example:
      opset: 11
      types: {T: float16}
      inputs:
        - {name: x, dtype: float16, shape: [1, 3, 256, 256], fill: 1.0}
      outputs: [float16]
      rules: [intermediate-overflow]
  tensorflow.hann_window.formula.imprecise:
    backend: tensorflow
    op: hann_window
    rule: formula
    verdict: imprecise
    dtypes: [float16, bfloat16, float32]
    signature:
      symptom: value
      dtypes: [float32]
    example:
      opset: 17
      types: {T: float32, I: int32}
      attributes: {output_datatype: float32}
      inputs:
        - {name: size, dtype: int32, shape: [], delivery: static, data: [65539]}
      outputs: [float32]
      rules: [periodic]
  tensorflow.hann_window.intermediate-overflow.differs:
    backend: tensorflow
    op: hann_window
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float16]
    example:
      opset: 17
      types: {T: float16, I: int32}
      attributes: {periodic: false, output_datatype: float16}
      inputs:
        - {name: size, dtype: int32, shape: [], delivery: static, data: [65539]}
      outputs: [float16]
      rules: [intermediate-overflow]
  tensorflow.hann_window.periodic.differs:
    backend: tensorflow
    op: hann_window
    rule: periodic
    verdict: differs
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [periodic]
      dtypes: [float32]
    example:
      opset: 17
      types: {T: float32, I: int64}
      attributes: {output_datatype: float32}
      inputs:
        - {name: size, dtype: int64, shape: [], delivery: static, data: [7]}
      outputs: [float32]
      rules: [periodic]
  tensorflow.leaky_relu.signed-zero.differs:
    backend: tensorflow
    op: leaky_relu
    rule: signed-zero
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: alpha, name: alpha, passes: [absent], says: "when alpha is -0.75, and not 0.01"}
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 16
      types: {T: float32}
      attributes: {alpha: -0.75}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [0.0]}
      outputs: [float32]
      rules: [signed-zero]
  tensorflow.left_shift.negative-amount.differs:
    backend: tensorflow
    op: left_shift
    rule: negative-amount
    verdict: differs
    dtypes: [int8, int16, int32, int64]
    signature:
      symptom: value
      rules: [negative-amount]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: amount, name: negative, says: only when amount has a negative value}
    example:
      opset: 28
      types: {T: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [5]}
        - {name: amount, dtype: int32, shape: [1], data: [-1]}
      outputs: [int32]
      rules: [negative-amount]
  tensorflow.left_shift.past-width.differs:
    backend: tensorflow
    op: left_shift
    rule: past-width
    verdict: differs
    dtypes: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    signature:
      symptom: value
      rules: [past-width]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: amount, name: large, above: 16.0, says: only when amount has a large value}
    example:
      opset: 28
      types: {T: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [3]}
        - {name: amount, dtype: int32, shape: [1], data: [32]}
      outputs: [int32]
      rules: [past-width]
  tensorflow.log.subnormal.differs:
    backend: tensorflow
    op: log
    rule: subnormal
    verdict: differs
    dtypes: [bfloat16, float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [9.1835e-41]}
      outputs: [float32]
      rules: [subnormal]
  tensorflow.log_cumsum_exp.formula.imprecise:
    backend: tensorflow
    op: log_cumsum_exp
    rule: formula
    verdict: imprecise
    dtypes: [float16, bfloat16]
    signature:
      symptom: value
      dtypes: [bfloat16]
      conditions:
        - {kind: attribute, subject: axis, name: axis, passes: [absent], says: "when axis is 1, and not 0"}
        - {kind: length, subject: x, name: long, axis: -1, above: 7.0, says: only when axis 1 of x exceeds 7}
    example:
      opset: 29
      types: {T: bfloat16}
      attributes: {axis: 1}
      inputs:
        - {name: x, dtype: bfloat16, shape: [1, 8], data: [3.0, 4.0, 5.0, 6.0, 7.0, 1.0, 2.0, 3.0]}
      outputs: [bfloat16]
      rules: [wide-accumulator]
  tensorflow.log_cumsum_exp.nan.differs:
    backend: tensorflow
    op: log_cumsum_exp
    rule: nan
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: nan, says: only when x has a NaN}
    example:
      opset: 29
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [nan]
  tensorflow.log_cumsum_exp.wide-accumulator.differs:
    backend: tensorflow
    op: log_cumsum_exp
    rule: wide-accumulator
    verdict: differs
    dtypes: [float16, bfloat16]
    signature:
      symptom: value
      rules: [wide-accumulator]
      dtypes: [float16]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 29
      types: {T: float16}
      inputs:
        - {name: x, dtype: float16, shape: [5], data: [-7.18359375, -2.171875, -3.935546875, -1.33203125, -0.5302734375]}
      outputs: [float16]
      rules: [wide-accumulator]
  tensorflow.lp_normalization.formula.imprecise:
    backend: tensorflow
    op: lp_normalization
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example_file: tensorflow.yaml.examples/69f16724b319bdab.json.gz
  tensorflow.lp_normalization.intermediate-overflow.differs:
    backend: tensorflow
    op: lp_normalization
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16, float32]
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
  tensorflow.lrn.formula.imprecise:
    backend: tensorflow
    op: lrn
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: attribute, subject: alpha, name: alpha, passes: [absent], says: "when alpha is 0.02, and not 1e-04"}
        - {kind: values, subject: x, name: large, above: 65536.0, says: "only when x has a magnitude past 65,536"}
    example:
      opset: 13
      types: {T: float32}
      attributes: {size: 5, alpha: 0.019999999552965164}
      inputs:
        - {name: x, dtype: float32, shape: [3, 1, 4, 2], data: [131072.38, 131072.17, 131072.12, 131070.914, 131073.62, 131071.805, 131070.93, 131073.44, 131070.37, 131073.14, 131072.16, 131072.42, 131071.086, 131072.39, 131070.08, 131073.78, 131071.375, 131071.35, 131070.46, 131074.0, 131072.47, 131070.086, 131072.2, 131072.83]}
      outputs: [float32]
  tensorflow.lrn.intermediate-overflow.differs:
    backend: tensorflow
    op: lrn
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16, float32]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 9.223372036854776e+18, says: "only when x has a magnitude past 2^63"}
    example:
      opset: 11
      types: {T: float32}
      attributes: {size: 5}
      inputs:
        - {name: x, dtype: float32, shape: [1, 1, 1, 1], data: [1.8446744e+19]}
      outputs: [float32]
      rules: [intermediate-overflow]
  tensorflow.max.subnormal.differs:
    backend: tensorflow
    op: max
    rule: subnormal
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [signed-zero, subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x0, name: zero, says: only when x0 has a 0}
        - {kind: values, subject: x1, name: tiny, says: only when x1 has a value close to 0}
        - {kind: values, subject: x1, name: negative, says: only when x1 has a negative value}
        - {kind: length, subject: x0, name: long, above: 7.0, says: only when the length of x0 exceeds 7}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x0, dtype: float32, shape: [8], data: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}
        - {name: x1, dtype: float32, shape: [8], data: [-1e-45, -1e-45, -1e-45, -1e-45, -1e-45, -1e-45, -1e-45, -1e-45]}
      outputs: [float32]
      rules: [signed-zero, subnormal]
  tensorflow.max_pool.empty.error:
    backend: tensorflow
    op: max_pool
    rule: empty
    verdict: error
    dtypes: [float16, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError tensor_in must not be empty name
      rules: [empty, same-padding]
      dtypes: [float16, float32, float64]
      conditions:
        - {kind: outputs, name: outputs, passes: ["1"], says: only when indices is asked for}
    example:
      opset: 11
      types: {T: float32}
      attributes: {kernel_shape: [5, 5], auto_pad: SAME_UPPER}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0, 1, 1]}
      outputs: [float32, int64]
      rules: [empty, same-padding]
  tensorflow.max_pool.infinity.wrong:
    backend: tensorflow
    op: max_pool
    rule: infinity
    verdict: wrong
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      rules: [infinity]
      dtypes: [float16, float32, float64]
      conditions:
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
  tensorflow.max_pool.nan.differs:
    backend: tensorflow
    op: max_pool
    rule: nan
    verdict: differs
    dtypes: [float32, float64]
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
  tensorflow.min.subnormal.differs:
    backend: tensorflow
    op: min
    rule: subnormal
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: value
      rules: [signed-zero, subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x0, name: zero, says: only when x0 has a 0}
        - {kind: values, subject: x1, name: tiny, says: only when x1 has a value close to 0}
        - {kind: length, subject: x0, name: long, above: 7.0, says: only when the length of x0 exceeds 7}
    example:
      opset: 12
      types: {T: float32}
      inputs:
        - {name: x0, dtype: float32, shape: [8], data: ["-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0"]}
        - {name: x1, dtype: float32, shape: [8], data: [1e-45, 1e-45, 1e-45, 1e-45, 1e-45, 1e-45, 1e-45, 1e-45]}
      outputs: [float32]
      rules: [signed-zero, subnormal]
  tensorflow.mish.formula.imprecise:
    backend: tensorflow
    op: mish
    rule: formula
    verdict: imprecise
    dtypes: [float16, float32]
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
  tensorflow.mod.signed-zero.differs:
    backend: tensorflow
    op: mod
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
    example:
      opset: 28
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: ["-0.0"]}
        - {name: b, dtype: float32, shape: [1], data: [2.0]}
      outputs: [float32]
      rules: [signed-zero]
  tensorflow.mod.subnormal.differs:
    backend: tensorflow
    op: mod
    rule: subnormal
    verdict: differs
    dtypes: [bfloat16, float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: b, name: tiny, says: only when b has a value close to 0}
        - {kind: values, subject: b, name: negative, says: only when b has a negative value}
    example:
      opset: 28
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [8.0]}
        - {name: b, dtype: float32, shape: [1], data: [-1.5244692e-38]}
      outputs: [float32]
      rules: [huge-quotient, sign-of-divisor, subnormal]
  tensorflow.non_max_suppression.score-at-threshold.differs.shape:
    backend: tensorflow
    op: non_max_suppression
    rule: score-at-threshold
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: shape
      rules: [score-at-threshold]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: scores, name: fraction, says: only when scores has a value that is not whole}
        - {kind: input, subject: max_output_boxes_per_class, name: max_output_boxes_per_class, passes: [absent], says: only when max_output_boxes_per_class is given}
        - {kind: input, subject: score_threshold, name: score_threshold, passes: [absent], says: only when score_threshold is given}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: boxes, dtype: float32, shape: [1, 1, 4], data: [1.0, 2.0, 3.0, 4.0]}
        - {name: scores, dtype: float32, shape: [1, 1, 1], data: [0.5]}
        - {name: max_output_boxes_per_class, dtype: int64, shape: [], delivery: static, data: [1]}
        - null
        - {name: score_threshold, dtype: float32, shape: [], delivery: static, data: [0.5]}
      outputs: [int64]
      rules: [score-at-threshold]
  tensorflow.nonzero.subnormal.differs.shape:
    backend: tensorflow
    op: nonzero
    rule: subnormal
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: shape
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [2, 2, 2, 2, 2], data: [2.848867, 0.6520491, 2.2166703, 1.5335463, 3.9814625, 2.5697384, 2.6409948, 0.5397632, 1.2043102, 1.6762584, 1.8190333, 3.9704506, 1.857002, 0.32069504, 2.9321272, 3.1826458, 1.330355, 1.0661991, 2.1796176, 0.29749826, 1.0255394, 0.055077545, 1.1300501, 1.1754942e-38, 0.47285554, 5.3485346, 2.0790336, 0.51214594, 2.7836068, 0.50376976, 0.99671096, 0.9008077]}
      outputs: [int64]
      rules: [subnormal]
  tensorflow.one_hot.negative-index.differs:
    backend: tensorflow
    op: one_hot
    rule: negative-index
    verdict: differs
    dtypes: [int8, int16, int32, int64, uint8, float16, float32, float64]
    signature:
      symptom: value
      rules: [negative-index]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64, D: int64}
      inputs:
        - {name: indices, dtype: int64, shape: [1], data: [-1]}
        - {name: depth, dtype: int64, shape: [], delivery: static, data: [3]}
        - {name: values, dtype: float32, shape: [2], data: [1.0, 2.0]}
      outputs: [float32]
      rules: [negative-index]
  tensorflow.pow.fractional-power.differs:
    backend: tensorflow
    op: pow
    rule: fractional-power
    verdict: differs
    dtypes: [int32]
    signature:
      symptom: refused
      message: InvalidArgumentError Integers to negative integer powers are not allowed name
      rules: [fractional-power]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: exponent, name: negative, says: only when exponent has a negative value}
    example:
      opset: 12
      types: {T: int32, E: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [2]}
        - {name: exponent, dtype: int32, shape: [1], data: [-1]}
      outputs: [int32]
      rules: [fractional-power]
  tensorflow.prelu.infinity.differs:
    backend: tensorflow
    op: prelu
    rule: infinity
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [infinity]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: slope, name: infinity, says: only when slope has an infinity}
    example:
      opset: 16
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: slope, dtype: float32, shape: [1], data: [inf]}
      outputs: [float32]
      rules: [infinity]
  tensorflow.prelu.nan.differs:
    backend: tensorflow
    op: prelu
    rule: nan
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: slope, name: nan, says: only when slope has a NaN}
    example:
      opset: 16
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: slope, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [nan]
  tensorflow.prelu.signed-zero.differs:
    backend: tensorflow
    op: prelu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
        - {kind: values, subject: slope, name: zero, says: only when slope has a 0}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-2.0]}
        - {name: slope, dtype: float32, shape: [1], data: [0.0]}
      outputs: [float32]
      rules: [signed-zero]
  tensorflow.quantize_linear.saturation.differs:
    backend: tensorflow
    op: quantize_linear
    rule: saturation
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [saturation]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 11
      types: {T: float32, S: float32, Q: int8}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [4294967300.0]}
        - {name: scale, dtype: float32, shape: [], data: [1.0]}
        - {name: zero_point, dtype: int8, shape: [], data: [1]}
      outputs: [int8]
      rules: [saturation]
  tensorflow.quantize_linear.ties-to-even.differs:
    backend: tensorflow
    op: quantize_linear
    rule: ties-to-even
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [ties-to-even]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, S: float32, Q: int8}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: scale, dtype: float32, shape: [], data: [2.0]}
        - {name: zero_point, dtype: int8, shape: [], data: [3]}
      outputs: [int8]
      rules: [ties-to-even]
  tensorflow.range.close-count.differs.shape:
    backend: tensorflow
    op: range
    rule: close-count
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: shape
      rules: [close-count]
      dtypes: [float32]
    example:
      opset: 27
      types: {T: float32}
      inputs:
        - {name: start, dtype: float32, shape: [], delivery: static, data: [-1.0920935]}
        - {name: limit, dtype: float32, shape: [], delivery: static, data: [-436.4684]}
        - {name: delta, dtype: float32, shape: [], delivery: static, data: [-0.84868675]}
      outputs: [float32]
      rules: [close-count, descending]
  tensorflow.range.empty.differs:
    backend: tensorflow
    op: range
    rule: empty
    verdict: differs
    dtypes: [int32, int64, float32, float64]
    signature:
      symptom: refused
      message: InvalidArgumentError Requires start limit when delta name
      rules: [empty]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: start, dtype: float32, shape: [], delivery: static, data: [5.0]}
        - {name: limit, dtype: float32, shape: [], delivery: static, data: [2.0]}
        - {name: delta, dtype: float32, shape: [], delivery: static, data: [1.0]}
      outputs: [float32]
      expected:
        - {name: "y", dtype: float32, shape: [0]}
      rules: [empty]
  tensorflow.range.stash.differs:
    backend: tensorflow
    op: range
    rule: stash
    verdict: differs
    dtypes: [float16, bfloat16]
    signature:
      symptom: refused
      message: InvalidArgumentError Requires name
      rules: [stash]
      dtypes: [float16]
    example:
      opset: 27
      types: {T: float16}
      inputs:
        - {name: start, dtype: float16, shape: [], delivery: static, data: [0.0]}
        - {name: limit, dtype: float16, shape: [], delivery: static, data: [24864.0]}
        - {name: delta, dtype: float16, shape: [], delivery: static, data: [0.375]}
      outputs: [float16]
      rules: [stash]
  tensorflow.range.stash.differs.shape:
    backend: tensorflow
    op: range
    rule: stash
    verdict: differs
    dtypes: [bfloat16]
    signature:
      symptom: shape
      rules: [stash]
      dtypes: [bfloat16]
    example:
      opset: 27
      types: {T: bfloat16}
      inputs:
        - {name: start, dtype: bfloat16, shape: [], delivery: static, data: [3.0]}
        - {name: limit, dtype: bfloat16, shape: [], delivery: static, data: [24832.0]}
        - {name: delta, dtype: bfloat16, shape: [], delivery: static, data: [0.375]}
      outputs: [bfloat16]
      rules: [stash]
  tensorflow.reciprocal.subnormal.differs:
    backend: tensorflow
    op: reciprocal
    rule: subnormal
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
        - {kind: length, subject: x, name: long, above: 7.0, says: only when the length of x exceeds 7}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [8], data: [3.2001423e+34, 3.2001423e+34, 3.2001423e+34, 3.2001423e+34, 3.2001423e+34, 3.2001423e+34, 3.2001423e+34, 3.2001423e+34]}
      outputs: [float32]
      rules: [subnormal]
  tensorflow.reduce_l2.intermediate-overflow.differs:
    backend: tensorflow
    op: reduce_l2
    rule: intermediate-overflow
    verdict: differs
    dtypes: [bfloat16, float32, float64]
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
        - null
      outputs: [float32]
      rules: [all-axes, intermediate-overflow]
  tensorflow.reduce_l2.overflow.differs:
    backend: tensorflow
    op: reduce_l2
    rule: overflow
    verdict: differs
    dtypes: [int32, int64, uint32, uint64]
    signature:
      symptom: value
      rules: [integer-rounding, overflow]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 13
      types: {T: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [131073]}
        - {name: axes, dtype: int64, shape: [1], delivery: static, data: [0]}
      outputs: [int32]
      rules: [integer-rounding, overflow]
  tensorflow.reduce_mean.intermediate-overflow.differs:
    backend: tensorflow
    op: reduce_mean
    rule: intermediate-overflow
    verdict: differs
    dtypes: [float16, float64]
    signature:
      symptom: value
      rules: [intermediate-overflow]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: large, above: 16.0, says: only when x has a large value}
    example:
      opset: 13
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [2, 2], data: [-1.0, 1.7976931348623157e+308, 1.7976931348623157e+308, 2.2250738585072014e-308]}
        - {name: axes, dtype: int64, shape: [2], delivery: static, data: [0, 1]}
      outputs: [float64]
      rules: [double-precision, intermediate-overflow]
  tensorflow.relu.signed-zero.differs:
    backend: tensorflow
    op: relu
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      opset: 14
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [], data: ["-0.0"]}
      outputs: [float32]
      rules: [signed-zero]
  tensorflow.relu.subnormal.differs:
    backend: tensorflow
    op: relu
    rule: subnormal
    verdict: differs
    dtypes: [float64]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float64]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 11
      types: {T: float64}
      inputs:
        - {name: x, dtype: float64, shape: [1], data: [-1.1125369292536007e-308]}
      outputs: [float64]
      rules: [subnormal]
  tensorflow.relu6.signed-zero.differs:
    backend: tensorflow
    op: relu6
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
    example:
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: ["-0.0"]}
      outputs: [float32]
      rules: [signed-zero]
  tensorflow.relu6.subnormal.differs:
    backend: tensorflow
    op: relu6
    rule: subnormal
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-1e-45]}
      outputs: [float32]
      rules: [subnormal]
  tensorflow.right_shift.negative-amount.differs:
    backend: tensorflow
    op: right_shift
    rule: negative-amount
    verdict: differs
    dtypes: [int8, int16, int32, int64]
    signature:
      symptom: value
      rules: [negative-amount]
      dtypes: [int32]
      conditions:
        - {kind: values, subject: amount, name: negative, says: only when amount has a negative value}
    example:
      opset: 28
      types: {T: int32}
      inputs:
        - {name: x, dtype: int32, shape: [1], data: [5]}
        - {name: amount, dtype: int32, shape: [1], data: [-1]}
      outputs: [int32]
      rules: [negative-amount]
  tensorflow.right_shift.past-width.differs:
    backend: tensorflow
    op: right_shift
    rule: past-width
    verdict: differs
    dtypes: [uint8, uint32]
    signature:
      symptom: value
      rules: [past-width]
      dtypes: [uint8]
      conditions:
        - {kind: values, subject: x, name: large, above: 65.0, says: only when x has a magnitude past 65}
    example:
      opset: 28
      types: {T: uint8}
      inputs:
        - {name: x, dtype: uint8, shape: [1], data: [129]}
        - {name: amount, dtype: uint8, shape: [1], data: [10]}
      outputs: [uint8]
      rules: [past-width]
  tensorflow.scatter_nd.empty-slices.differs:
    backend: tensorflow
    op: scatter_nd
    rule: empty-slices
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: refused
      message: InvalidArgumentError Indices and updates specified for empty output shape name
      rules: [empty-slices]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [1, 0]}
        - {name: indices, dtype: int64, shape: [1, 1], data: [0]}
        - {name: updates, dtype: float32, shape: [1, 0]}
      outputs: [float32]
      rules: [empty, empty-slices, slices]
  tensorflow.scatter_nd.negative-index.differs:
    backend: tensorflow
    op: scatter_nd
    rule: negative-index
    verdict: differs
    dtypes: [bool, int8, int16, int32, uint16, uint32, uint64, float16, bfloat16, float32]
    signature:
      symptom: refused
      message: InvalidArgumentError indices does not index into shape name
      rules: [negative-index]
      dtypes: [float32]
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [2, 2], data: [1.0, 2.0, 4.0, 5.0]}
        - {name: indices, dtype: int64, shape: [1, 2], data: [-2, -2]}
        - {name: updates, dtype: float32, shape: [1], data: [9.0]}
      outputs: [float32]
      rules: [negative-index]
  tensorflow.scatter_nd.reduced-specials.differs:
    backend: tensorflow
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
        - {kind: values, subject: updates, name: nan, says: only when updates has a NaN}
    example:
      opset: 18
      types: {T: float32, I: int64}
      attributes: {reduction: max}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: indices, dtype: int64, shape: [1, 1], data: [0]}
        - {name: updates, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [extremes, nan, reduced-specials]
  tensorflow.search_sorted.nan.differs:
    backend: tensorflow
    op: search_sorted
    rule: nan
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: values, name: nan, says: only when values has a NaN}
    example:
      types: {T: float32}
      inputs:
        - {name: sequence, dtype: float32, shape: [1], data: [1.0]}
        - {name: values, dtype: float32, shape: [1], data: [nan]}
      outputs: [int32]
      rules: [nan]
  tensorflow.selu.formula.imprecise:
    backend: tensorflow
    op: selu
    rule: formula
    verdict: imprecise
    dtypes: [float16, bfloat16, float32, float64]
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
  tensorflow.sign.subnormal.differs:
    backend: tensorflow
    op: sign
    rule: subnormal
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: length, subject: x, name: long, above: 7.0, says: only when the length of x exceeds 7}
    example:
      opset: 11
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [8], data: [-1.0, -3.0, -3.0, 1.1754944e-38, 1e-45, 1.1754944e-38, -3.4028235e+38, 1.0]}
      outputs: [float32]
      rules: [subnormal]
  tensorflow.slice.backward-from-before.differs.shape:
    backend: tensorflow
    op: slice
    rule: backward-from-before
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: shape
      rules: [backward-from-before]
      dtypes: [float32]
      conditions:
        - {kind: input, subject: steps, name: steps, passes: [absent], says: only when steps is given}
    example:
      opset: 11
      types: {T: float32, I: int64}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
        - {name: starts, dtype: int64, shape: [1], delivery: static, data: [-3]}
        - {name: ends, dtype: int64, shape: [1], delivery: static, data: [-9]}
        - null
        - {name: steps, dtype: int64, shape: [1], delivery: static, data: [-1]}
      outputs: [float32]
      rules: [backward, backward-from-before, from-the-end]
  tensorflow.swish.formula.imprecise:
    backend: tensorflow
    op: swish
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
      opset: 24
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [-90.0]}
      outputs: [float32]
      rules: [large-input]
  tensorflow.tanh.formula.imprecise:
    backend: tensorflow
    op: tanh
    rule: formula
    verdict: imprecise
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: fraction, says: only when x has a value that is not whole}
    example:
      opset: 13
      types: {T: float32}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [7.9397974]}
      outputs: [float32]
  tensorflow.top_k.nan.differs:
    backend: tensorflow
    op: top_k
    rule: nan
    verdict: differs
    dtypes: [float32]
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
        - {name: x, dtype: float32, shape: [2], data: [1.0, nan]}
        - {name: k, dtype: int64, shape: [1], delivery: static, data: [2]}
      outputs: [float32, int64]
      rules: [nan]
  tensorflow.top_k.subnormal.differs:
    backend: tensorflow
    op: top_k
    rule: subnormal
    verdict: differs
    dtypes: [float32]
    signature:
      symptom: value
      rules: [subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: x, name: tiny, says: only when x has a value close to 0}
        - {kind: values, subject: x, name: zero, says: only when x has a 0}
        - {kind: values, subject: x, name: negative, says: only when x has a negative value}
    example:
      opset: 24
      types: {T: float32}
      attributes: {axis: 0}
      inputs:
        - {name: x, dtype: float32, shape: [2], data: [-1e-45, 0.0]}
        - {name: k, dtype: int64, shape: [1], delivery: static, data: [1]}
      outputs: [float32, int64]
      rules: [subnormal]
  tensorflow.xlog1py.signed-zero.differs:
    backend: tensorflow
    op: xlog1py
    rule: signed-zero
    verdict: differs
    dtypes: [float16, bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
        - {kind: length, subject: a, name: long, above: 7.0, says: only when the length of a exceeds 7}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [8], data: ["-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0"]}
        - {name: b, dtype: float32, shape: [8], data: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 1.0]}
      outputs: [float32]
      rules: [signed-zero, zero-factor]
  tensorflow.xlog1py.subnormal.differs:
    backend: tensorflow
    op: xlog1py
    rule: subnormal
    verdict: differs
    dtypes: [float32, float64]
    signature:
      symptom: value
      rules: [nan, subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: tiny, says: only when a has a value close to 0}
        - {kind: values, subject: b, name: nan, says: only when b has a NaN}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [1e-45]}
        - {name: b, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [nan, subnormal]
  tensorflow.xlog1py.zero-with-nan.differs:
    backend: tensorflow
    op: xlog1py
    rule: zero-with-nan
    verdict: differs
    dtypes: [float16, float32, float64]
    signature:
      symptom: value
      rules: [zero-with-nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
        - {kind: values, subject: b, name: nan, says: only when b has a NaN}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [0.0]}
        - {name: b, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [zero-with-nan]
  tensorflow.xlogy.signed-zero.differs:
    backend: tensorflow
    op: xlogy
    rule: signed-zero
    verdict: differs
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [signed-zero]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
        - {kind: length, subject: a, name: long, above: 7.0, says: only when the length of a exceeds 7}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [8], data: ["-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0", "-0.0"]}
        - {name: b, dtype: float32, shape: [8], data: [-7.5520673, -7.5520673, -7.5520673, -7.5520673, -7.5520673, -7.5520673, -7.5520673, -7.5520673]}
      outputs: [float32]
      rules: [signed-zero, zero-factor]
  tensorflow.xlogy.subnormal.differs:
    backend: tensorflow
    op: xlogy
    rule: subnormal
    verdict: differs
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [nan, subnormal]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: tiny, says: only when a has a value close to 0}
        - {kind: values, subject: b, name: nan, says: only when b has a NaN}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [1e-45]}
        - {name: b, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [nan, subnormal]
  tensorflow.xlogy.zero-with-nan.differs:
    backend: tensorflow
    op: xlogy
    rule: zero-with-nan
    verdict: differs
    dtypes: [bfloat16, float32, float64]
    signature:
      symptom: value
      rules: [zero-with-nan]
      dtypes: [float32]
      conditions:
        - {kind: values, subject: a, name: zero, says: only when a has a 0}
        - {kind: values, subject: b, name: nan, says: only when b has a NaN}
    example:
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [1], data: [0.0]}
        - {name: b, dtype: float32, shape: [1], data: [nan]}
      outputs: [float32]
      rules: [zero-with-nan]
runs:
  tensorflow:
    abs:
      int8: {ran: 16, depth: quick, fingerprint: "2b42c75e"}
      int16: {ran: 14, depth: quick, fingerprint: fe56d60b}
      int32: {ran: 18, depth: quick, fingerprint: "91e7d448"}
      int64: {ran: 16, depth: quick, fingerprint: "22df20fb"}
      float16: {ran: 16, depth: quick, fingerprint: f74390cb}
      bfloat16: {ran: 13, depth: quick, fingerprint: b01b80ad}
      float32: {ran: 33, depth: quick, fingerprint: c015ed1f}
      float64: {ran: 14, depth: quick, fingerprint: e5e978cf}
    acos:
      float16: {ran: 26, depth: quick, fingerprint: "88ac76e0"}
      bfloat16: {ran: 20, depth: quick, fingerprint: fe1c1a47}
      float32: {ran: 36, depth: quick, fingerprint: "7cb2fead"}
      float64: {ran: 20, depth: quick, fingerprint: f49ed060}
    acosh:
      float16: {ran: 26, depth: quick, fingerprint: "0ba7c862"}
      bfloat16: {ran: 19, depth: quick, fingerprint: "6cb4e25f"}
      float32: {ran: 35, depth: quick, fingerprint: "3070ff50"}
      float64: {ran: 26, depth: quick, fingerprint: d123c6db}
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
      bfloat16: {ran: 16, depth: quick, fingerprint: "8597c675"}
      float32: {ran: 54, declined: 2, depth: quick, fingerprint: "24dc44f9"}
      float64: {ran: 16, depth: quick, fingerprint: a46115ac}
    argmax:
      int8: {ran: 14, declined: 4, depth: quick, fingerprint: "05607537"}
      int16: {ran: 16, declined: 2, depth: quick, fingerprint: "2621b493"}
      int32: {ran: 19, declined: 2, depth: quick, fingerprint: "051f98d3"}
      int64: {ran: 17, declined: 2, depth: quick, fingerprint: "6a00b8d3"}
      uint8: {ran: 14, declined: 2, depth: quick, fingerprint: "152bb0c7"}
      uint16: {ran: 18, depth: quick, fingerprint: ef628bae}
      uint32: {ran: 14, declined: 2, depth: quick, fingerprint: "30aa65cf"}
      uint64: {ran: 14, declined: 2, depth: quick, fingerprint: "40cf0e78"}
      float16: {ran: 15, declined: 4, failed: 3, depth: quick, fingerprint: cd4d78e6}
      bfloat16: {ran: 12, declined: 2, depth: quick, fingerprint: "55b86e11"}
      float32: {ran: 39, declined: 8, depth: quick, fingerprint: "316702a0"}
      float64: {ran: 16, declined: 2, depth: quick, fingerprint: "02420157"}
    argmin:
      int8: {ran: 10, declined: 5, depth: quick, fingerprint: "650cfd9b"}
      int16: {ran: 17, declined: 2, depth: quick, fingerprint: eca2d5f6}
      int32: {ran: 17, declined: 2, depth: quick, fingerprint: "70ee2e34"}
      int64: {ran: 17, declined: 2, depth: quick, fingerprint: cc1478c8}
      uint8: {ran: 14, declined: 4, depth: quick, fingerprint: b43ac0ef}
      uint16: {ran: 15, declined: 2, depth: quick, fingerprint: "85d2f6c5"}
      uint32: {ran: 16, declined: 2, depth: quick, fingerprint: "8471ddb7"}
      uint64: {ran: 16, declined: 2, depth: quick, fingerprint: "4d09e951"}
      float16: {ran: 19, declined: 2, failed: 3, depth: quick, fingerprint: "1284d842"}
      bfloat16: {ran: 10, declined: 2, depth: quick, fingerprint: "7e7cb219"}
      float32: {ran: 39, declined: 10, depth: quick, fingerprint: f13e65b7}
      float64: {ran: 12, declined: 4, depth: quick, fingerprint: "9f88b3aa"}
    asin:
      float16: {ran: 24, depth: quick, fingerprint: cd7432f9}
      bfloat16: {ran: 21, depth: quick, fingerprint: "879c7342"}
      float32: {ran: 39, depth: quick, fingerprint: aa24154d}
      float64: {ran: 26, depth: quick, fingerprint: c23a67ed}
    asinh:
      float16: {ran: 24, depth: quick, fingerprint: a0b94115}
      bfloat16: {ran: 18, depth: quick, fingerprint: ac4983c6}
      float32: {ran: 44, depth: quick, fingerprint: "0f7a807a"}
      float64: {ran: 20, depth: quick, fingerprint: a40b8552}
    atan:
      float16: {ran: 24, depth: quick, fingerprint: "71bfb078"}
      bfloat16: {ran: 19, depth: quick, fingerprint: "56bfa3dc"}
      float32: {ran: 41, depth: quick, fingerprint: "5abd9c63"}
      float64: {ran: 23, depth: quick, fingerprint: fd695593}
    atan2:
      float16: {ran: 22, depth: quick, fingerprint: "4b40e264"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "8e64b51f"}
      float32: {ran: 43, depth: quick, fingerprint: "738ac991"}
      float64: {ran: 23, declined: 2, depth: quick, fingerprint: "72b82572"}
    atanh:
      float16: {ran: 24, depth: quick, fingerprint: d56a4b67}
      bfloat16: {ran: 21, depth: quick, fingerprint: "506c27e4"}
      float32: {ran: 44, depth: quick, fingerprint: e446f77e}
      float64: {ran: 22, depth: quick, fingerprint: "352fc7b3"}
    average_pool:
      float16: {ran: 7, declined: 31, depth: quick, fingerprint: a0e0fbf0}
      bfloat16: {ran: 7, declined: 28, depth: quick, fingerprint: cf89cd5d}
      float32: {ran: 56, declined: 96, depth: quick, fingerprint: "038846c7"}
      float64: {ran: 9, declined: 27, depth: quick, fingerprint: "5930837f"}
    batch_gather:
      bool: {ran: 10, depth: quick, fingerprint: bf22e9f4}
      int8: {ran: 9, depth: quick, fingerprint: "00af1c2d"}
      int16: {ran: 11, depth: quick, fingerprint: fc99f521}
      int32: {ran: 9, depth: quick, fingerprint: "05cfce7a"}
      int64: {ran: 11, depth: quick, fingerprint: "4cf790c1"}
      uint8: {ran: 13, depth: quick, fingerprint: "283f0840"}
      uint16: {ran: 11, depth: quick, fingerprint: c40a9996}
      uint32: {ran: 13, depth: quick, fingerprint: b00d268c}
      uint64: {ran: 9, depth: quick, fingerprint: "3cdce504"}
      float16: {ran: 9, depth: quick, fingerprint: d1c6e710}
      bfloat16: {ran: 9, depth: quick, fingerprint: "43df1176"}
      float32: {ran: 21, depth: quick, fingerprint: bfac5fce}
      float64: {ran: 9, depth: quick, fingerprint: "0f40e430"}
    batch_normalization:
      float16: {ran: 16, declined: 11, depth: quick, fingerprint: f2f02154}
      bfloat16: {ran: 13, declined: 13, depth: quick, fingerprint: "5bad581d"}
      float32: {ran: 31, declined: 29, depth: quick, fingerprint: "1a2b563d"}
      float64: {ran: 16, declined: 13, depth: quick, fingerprint: "7db58217"}
    bincount:
      int32: {ran: 25, depth: quick, fingerprint: cd4c3953}
      int64: {ran: 25, failed: 2, depth: quick, fingerprint: "4ba645dc"}
      float32: {ran: 51, failed: 5, depth: quick, fingerprint: e34b2277}
      float64: {ran: 25, depth: quick, fingerprint: "0f027db3"}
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
    bitwise_and:
      int8: {ran: 18, depth: quick, fingerprint: "04801457"}
      int16: {ran: 18, depth: quick, fingerprint: "4c0a6042"}
      int32: {ran: 18, depth: quick, fingerprint: "0b96176d"}
      int64: {ran: 23, depth: quick, fingerprint: "5a16267e"}
      uint8: {ran: 16, depth: quick, fingerprint: "6df810f7"}
      uint16: {ran: 14, depth: quick, fingerprint: c29cb897}
      uint32: {ran: 18, depth: quick, fingerprint: a01fa5e5}
      uint64: {ran: 19, depth: quick, fingerprint: "053d2151"}
    bitwise_not:
      int8: {ran: 15, depth: quick, fingerprint: "0facf076"}
      int16: {ran: 17, depth: quick, fingerprint: ca493868}
      int32: {ran: 17, depth: quick, fingerprint: "0e531229"}
      int64: {ran: 18, depth: quick, fingerprint: "055f5c78"}
      uint8: {ran: 17, depth: quick, fingerprint: "8129812d"}
      uint16: {ran: 17, depth: quick, fingerprint: "05402daf"}
      uint32: {ran: 16, depth: quick, fingerprint: "125e0a60"}
      uint64: {ran: 17, depth: quick, fingerprint: "63f83d15"}
    bitwise_or:
      int8: {ran: 14, depth: quick, fingerprint: "79d4d958"}
      int16: {ran: 15, depth: quick, fingerprint: ad7eb7c5}
      int32: {ran: 15, declined: 2, depth: quick, fingerprint: f7057e95}
      int64: {ran: 19, depth: quick, fingerprint: "05f61a1f"}
      uint8: {ran: 18, depth: quick, fingerprint: "4b423f81"}
      uint16: {ran: 16, depth: quick, fingerprint: "57495cae"}
      uint32: {ran: 17, depth: quick, fingerprint: "71943e1c"}
      uint64: {ran: 21, depth: quick, fingerprint: dcff37f7}
    bitwise_xor:
      int8: {ran: 16, depth: quick, fingerprint: d278aaba}
      int16: {ran: 17, depth: quick, fingerprint: efe3933e}
      int32: {ran: 18, depth: quick, fingerprint: "3cfc7240"}
      int64: {ran: 21, depth: quick, fingerprint: "97e00068"}
      uint8: {ran: 15, depth: quick, fingerprint: "3e0463de"}
      uint16: {ran: 18, depth: quick, fingerprint: "76284ab0"}
      uint32: {ran: 22, depth: quick, fingerprint: d7129292}
      uint64: {ran: 18, depth: quick, fingerprint: fae818e1}
    cast:
      bool: {ran: 30, declined: 2, depth: quick, fingerprint: cf0e9543}
      int8: {ran: 29, declined: 4, depth: quick, fingerprint: f0478d26}
      int16: {ran: 31, declined: 4, depth: quick, fingerprint: "1e8a9f30"}
      int32: {ran: 38, depth: quick, fingerprint: "5c20555f"}
      int64: {ran: 39, declined: 1, depth: quick, fingerprint: "0b0274cb"}
      uint8: {ran: 30, declined: 2, depth: quick, fingerprint: "5eebd8b3"}
      uint16: {ran: 29, declined: 2, depth: quick, fingerprint: "414f74be"}
      uint32: {ran: 29, declined: 4, depth: quick, fingerprint: "2da99d4c"}
      uint64: {ran: 34, depth: quick, fingerprint: "975decff"}
      float16: {ran: 35, declined: 10, depth: quick, fingerprint: "2bb32c6a"}
      bfloat16: {ran: 40, declined: 10, depth: quick, fingerprint: "7f70e6a2"}
      float32: {ran: 130, declined: 51, depth: quick, fingerprint: "7888be0a"}
      float64: {ran: 41, declined: 10, depth: quick, fingerprint: e7c0f829}
      float8_e4m3fn: {ran: 19, depth: quick, fingerprint: adb97498}
      float8_e5m2: {ran: 13, declined: 2, depth: quick, fingerprint: ac801435}
      float4_e2m1fn: {ran: 2, declined: 13, depth: quick, fingerprint: c29d03ec}
      int4: {ran: 4, declined: 12, depth: quick, fingerprint: "1190d3ad"}
      uint4: {ran: 10, declined: 5, depth: quick, fingerprint: e86b6b49}
    ceil:
      float16: {ran: 24, depth: quick, fingerprint: "0eeae4ce"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "8529da6b"}
      float32: {ran: 40, depth: quick, fingerprint: "88d1bb8e"}
      float64: {ran: 23, depth: quick, fingerprint: "98000f85"}
    clip:
      int8: {ran: 8, declined: 12, depth: quick, fingerprint: "9efdbfb0"}
      int16: {ran: 10, declined: 6, depth: quick, fingerprint: "26ce215c"}
      int32: {ran: 10, declined: 8, depth: quick, fingerprint: "53446906"}
      int64: {ran: 16, declined: 6, depth: quick, fingerprint: f584af16}
      uint8: {ran: 10, declined: 6, depth: quick, fingerprint: "7f725e1b"}
      uint16: {ran: 12, declined: 4, depth: quick, fingerprint: "71df3b40"}
      float16: {ran: 9, declined: 9, depth: quick, fingerprint: "6e019bfc"}
      bfloat16: {ran: 7, declined: 7, depth: quick, fingerprint: "3462ed43"}
      float32: {ran: 22, declined: 14, depth: quick, fingerprint: "6ffb31b0"}
      float64: {ran: 11, declined: 6, depth: quick, fingerprint: d34dbe2e}
    concat:
      bool: {ran: 12, depth: quick, fingerprint: faee6b2b}
      int8: {ran: 11, declined: 2, depth: quick, fingerprint: bea9529e}
      int16: {ran: 12, declined: 2, depth: quick, fingerprint: "3876f7ee"}
      int32: {ran: 12, declined: 2, depth: quick, fingerprint: "2c638614"}
      int64: {ran: 14, depth: quick, fingerprint: "66f3bd2e"}
      uint8: {ran: 14, declined: 2, depth: quick, fingerprint: "5ec6f374"}
      uint16: {ran: 16, depth: quick, fingerprint: a0139c72}
      uint32: {ran: 14, declined: 2, depth: quick, fingerprint: "22d88b86"}
      uint64: {ran: 12, declined: 2, depth: quick, fingerprint: "29009111"}
      float16: {ran: 12, declined: 2, depth: quick, fingerprint: fbc02f2a}
      bfloat16: {ran: 13, depth: quick, fingerprint: "78ab9397"}
      float32: {ran: 32, declined: 3, depth: quick, fingerprint: "95d6fd79"}
      float64: {ran: 13, depth: quick, fingerprint: "2b5235f0"}
    constant_of_shape:
      bool: {ran: 9, depth: quick, fingerprint: "5d34ab97"}
      int8: {ran: 9, depth: quick, fingerprint: c57de6ce}
      int16: {ran: 9, depth: quick, fingerprint: c98d0ae5}
      int32: {ran: 11, depth: quick, fingerprint: "91ed218b"}
      int64: {ran: 12, depth: quick, fingerprint: "49d04dfb"}
      uint8: {ran: 8, depth: quick, fingerprint: "50ad5503"}
      uint16: {ran: 8, depth: quick, fingerprint: aa4d2602}
      uint32: {ran: 8, depth: quick, fingerprint: b54bf82c}
      uint64: {ran: 9, depth: quick, fingerprint: "1d441189"}
      float16: {ran: 11, depth: quick, fingerprint: b6b7f872}
      bfloat16: {ran: 9, depth: quick, fingerprint: "5823ed7d"}
      float32: {ran: 30, depth: quick, fingerprint: a4ef5ec4}
      float64: {ran: 10, depth: quick, fingerprint: "41b54d49"}
    conv:
      float16: {ran: 11, declined: 29, depth: quick, fingerprint: "3802fcda"}
      bfloat16: {ran: 11, declined: 28, depth: quick, fingerprint: bb383e5f}
      float32: {ran: 104, declined: 47, failed: 1, depth: quick, fingerprint: "78d02b79"}
      float64: {ran: 24, declined: 15, depth: quick, fingerprint: f2d0e08a}
    conv_transpose:
      float16: {ran: 6, declined: 20, depth: quick, fingerprint: b7580eaa}
      bfloat16: {ran: 7, declined: 19, depth: quick, fingerprint: feb929e6}
      float32: {ran: 60, declined: 53, failed: 3, depth: quick, fingerprint: c238ccb5}
      float64: {ran: 8, declined: 20, depth: quick, fingerprint: "51875a18"}
    cos:
      float16: {ran: 23, depth: quick, fingerprint: f12a0aec}
      bfloat16: {ran: 23, depth: quick, fingerprint: "5dde4c03"}
      float32: {ran: 40, depth: quick, fingerprint: "62007d46"}
      float64: {ran: 24, depth: quick, fingerprint: "59ac3a85"}
    cosh:
      float16: {ran: 28, depth: quick, fingerprint: "4c75f8e8"}
      bfloat16: {ran: 20, depth: quick, fingerprint: bbbe18bf}
      float32: {ran: 38, depth: quick, fingerprint: "55e50f75"}
      float64: {ran: 22, depth: quick, fingerprint: c379f6da}
    cumprod:
      int32: {ran: 18, depth: quick, fingerprint: "9afa8838"}
      int64: {ran: 16, depth: quick, fingerprint: "3a647da5"}
      uint32: {ran: 15, depth: quick, fingerprint: "15245362"}
      uint64: {ran: 17, depth: quick, fingerprint: "78e24849"}
      float16: {ran: 13, depth: quick, fingerprint: "14d9118a"}
      bfloat16: {ran: 14, depth: quick, fingerprint: "273b42bc"}
      float32: {ran: 38, depth: quick, fingerprint: bd4f34c9}
      float64: {ran: 15, depth: quick, fingerprint: "381573d7"}
    cumsum:
      int32: {ran: 17, depth: quick, fingerprint: ec284622}
      int64: {ran: 16, depth: quick, fingerprint: a984528d}
      uint32: {ran: 17, depth: quick, fingerprint: "06ae4076"}
      uint64: {ran: 16, depth: quick, fingerprint: b7804edf}
      float16: {ran: 15, depth: quick, fingerprint: "2edde18c"}
      bfloat16: {ran: 13, depth: quick, fingerprint: a4c6a530}
      float32: {ran: 43, depth: quick, fingerprint: "90a84883"}
      float64: {ran: 17, depth: quick, fingerprint: "0c204d52"}
    dense_bincount:
      int32: {ran: 26, failed: 3, depth: quick, fingerprint: "63558c52"}
      int64: {ran: 25, failed: 2, depth: quick, fingerprint: "0a168428"}
      float32: {ran: 56, failed: 5, depth: quick, fingerprint: d2136589}
      float64: {ran: 25, depth: quick, fingerprint: "05209bfc"}
    depth_to_space:
      bool: {ran: 4, declined: 1, depth: quick, fingerprint: "6ee0d773"}
      int8: {ran: 6, declined: 3, depth: quick, fingerprint: cbf8e0af}
      int16: {ran: 6, declined: 5, depth: quick, fingerprint: f762e95f}
      int32: {ran: 8, declined: 1, depth: quick, fingerprint: "822eea1e"}
      int64: {ran: 6, declined: 3, depth: quick, fingerprint: "9eb9b9f8"}
      uint8: {ran: 6, declined: 3, depth: quick, fingerprint: "65ec62fb"}
      uint16: {ran: 6, declined: 3, depth: quick, fingerprint: de83757b}
      uint32: {ran: 4, declined: 5, depth: quick, fingerprint: "1f734302"}
      uint64: {ran: 8, declined: 1, depth: quick, fingerprint: ceaf7740}
      float16: {ran: 6, declined: 2, depth: quick, fingerprint: a8346e7a}
      bfloat16: {ran: 5, declined: 3, depth: quick, fingerprint: "258ca3fe"}
      float32: {ran: 19, declined: 14, depth: quick, fingerprint: "470049cb"}
      float64: {ran: 4, declined: 5, depth: quick, fingerprint: b173577d}
    dequantize_linear:
      int8: {ran: 22, declined: 12, depth: quick, fingerprint: ba771970}
      int32: {ran: 21, declined: 6, failed: 4, depth: quick, fingerprint: "9c388de6"}
      uint8: {ran: 28, declined: 6, depth: quick, fingerprint: "40938e4f"}
    det:
      float32: {ran: 34, depth: quick, fingerprint: e7d0882a}
      float64: {ran: 17, depth: quick, fingerprint: "289ed8b1"}
    dft:
      float32: {ran: 30, declined: 4, depth: quick, fingerprint: "99766b14"}
      float64: {ran: 17, declined: 2, depth: quick, fingerprint: "5541692b"}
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
      bfloat16: {ran: 19, depth: quick, fingerprint: "6c215035"}
      float32: {ran: 53, depth: quick, fingerprint: "28fea8e4"}
      float64: {ran: 18, depth: quick, fingerprint: "2048558c"}
    div_no_nan:
      float16: {ran: 16, depth: quick, fingerprint: "11a9a71a"}
      bfloat16: {ran: 18, depth: quick, fingerprint: "6d10c556"}
      float32: {ran: 23, depth: quick, fingerprint: a48c6c8e}
      float64: {ran: 19, depth: quick, fingerprint: "275d8180"}
    einsum:
      int32: {ran: 13, depth: quick, fingerprint: f6ab6fa6}
      int64: {ran: 15, depth: quick, fingerprint: "0bfd753f"}
      float16: {ran: 14, depth: quick, fingerprint: "483bdf14"}
      bfloat16: {ran: 15, depth: quick, fingerprint: fea50db5}
      float32: {ran: 76, depth: quick, fingerprint: dfcafed0}
      float64: {ran: 14, depth: quick, fingerprint: "2c2547f6"}
    elu:
      float16: {ran: 8, declined: 12, depth: quick, fingerprint: b782e8c2}
      bfloat16: {ran: 8, declined: 10, depth: quick, fingerprint: f65c3ffb}
      float32: {ran: 14, declined: 21, depth: quick, fingerprint: "7b89d3a8"}
      float64: {ran: 7, declined: 15, depth: quick, fingerprint: d6df1be4}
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
      bfloat16: {ran: 16, depth: quick, fingerprint: bf01e5f5}
      float32: {ran: 44, depth: quick, fingerprint: e7df019e}
      float64: {ran: 14, depth: quick, fingerprint: "38b680f6"}
    erf:
      float16: {ran: 18, depth: quick, fingerprint: a03ef2e6}
      bfloat16: {ran: 17, depth: quick, fingerprint: "55721661"}
      float32: {ran: 44, depth: quick, fingerprint: e6e93163}
      float64: {ran: 22, failed: 8, depth: quick, fingerprint: d11dad90}
    erfc:
      float16: {ran: 15, depth: quick, fingerprint: e27b9212}
      bfloat16: {ran: 15, depth: quick, fingerprint: e6674c0f}
      float32: {ran: 21, depth: quick, fingerprint: "159986a0"}
      float64: {ran: 17, depth: quick, fingerprint: "10ac4a65"}
    exp:
      float16: {ran: 25, depth: quick, fingerprint: f2dbf3e8}
      bfloat16: {ran: 23, depth: quick, fingerprint: "7e1686a2"}
      float32: {ran: 42, depth: quick, fingerprint: "8f603529"}
      float64: {ran: 20, depth: quick, fingerprint: a87c99a5}
    expand:
      bool: {ran: 14, depth: quick, fingerprint: ccfe405d}
      int8: {ran: 16, depth: quick, fingerprint: ffed0bb7}
      int16: {ran: 14, depth: quick, fingerprint: "578f0a96"}
      int32: {ran: 19, depth: quick, fingerprint: "24d98131"}
      int64: {ran: 18, depth: quick, fingerprint: "813a3389"}
      uint8: {ran: 16, depth: quick, fingerprint: "7ca17edd"}
      uint16: {ran: 16, depth: quick, fingerprint: "7cffbf49"}
      uint32: {ran: 16, depth: quick, fingerprint: d1c99305}
      uint64: {ran: 16, depth: quick, fingerprint: "349be6ac"}
      float16: {ran: 16, depth: quick, fingerprint: f900211e}
      bfloat16: {ran: 15, depth: quick, fingerprint: aee5ae63}
      float32: {ran: 32, depth: quick, fingerprint: aa5f0957}
      float64: {ran: 14, depth: quick, fingerprint: "0a54238f"}
    expm1:
      float16: {ran: 23, depth: quick, fingerprint: "40ea98a9"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "5cc56f71"}
      float32: {ran: 38, depth: quick, fingerprint: "1d239122"}
      float64: {ran: 21, depth: quick, fingerprint: "6516de96"}
    eye_like:
      bool: {ran: 6, declined: 1, depth: quick, fingerprint: a028d82c}
      int8: {ran: 6, declined: 1, depth: quick, fingerprint: b17bdc9e}
      int16: {ran: 6, depth: quick, fingerprint: "6eea65cc"}
      int32: {ran: 6, depth: quick, fingerprint: "00723786"}
      int64: {ran: 5, declined: 7, depth: quick, fingerprint: "8b3cb1ea"}
      uint8: {ran: 6, depth: quick, fingerprint: "48bc1cd5"}
      uint16: {ran: 6, declined: 1, depth: quick, fingerprint: "1b9f1fe8"}
      uint32: {ran: 5, declined: 1, depth: quick, fingerprint: f23324fb}
      uint64: {ran: 6, declined: 1, depth: quick, fingerprint: c2907dab}
      float16: {ran: 6, depth: quick, fingerprint: fc32b148}
      bfloat16: {ran: 3, declined: 2, depth: quick, fingerprint: "18bbfcbd"}
      float32: {ran: 17, declined: 12, depth: quick, fingerprint: "80815835"}
      float64: {ran: 5, declined: 1, depth: quick, fingerprint: "07fe4747"}
    flip:
      bool: {ran: 8, depth: quick, fingerprint: "2f0d27f3"}
      int8: {ran: 8, depth: quick, fingerprint: "22470910"}
      int32: {ran: 9, depth: quick, fingerprint: "1d2f4c20"}
      int64: {ran: 10, depth: quick, fingerprint: "391b9a74"}
      uint8: {ran: 8, depth: quick, fingerprint: ed9b48ca}
      float16: {ran: 11, depth: quick, fingerprint: f9bb2812}
      bfloat16: {ran: 12, depth: quick, fingerprint: "6237ddb2"}
      float32: {ran: 21, depth: quick, fingerprint: a04b8868}
      float64: {ran: 12, depth: quick, fingerprint: eca2442c}
    floor:
      float16: {ran: 22, depth: quick, fingerprint: f48d10bb}
      bfloat16: {ran: 19, depth: quick, fingerprint: "07922a2f"}
      float32: {ran: 37, depth: quick, fingerprint: "41980507"}
      float64: {ran: 28, depth: quick, fingerprint: "9e960b2e"}
    floor_div:
      int8: {ran: 14, depth: quick, fingerprint: "8c0acb54"}
      int16: {ran: 16, depth: quick, fingerprint: c7955907}
      int32: {ran: 18, depth: quick, fingerprint: b4ce3912}
      int64: {ran: 19, depth: quick, fingerprint: e1d57a12}
      uint8: {ran: 15, depth: quick, fingerprint: cd4021c4}
      uint16: {ran: 15, depth: quick, fingerprint: "008cfaca"}
      uint32: {ran: 15, depth: quick, fingerprint: c890e893}
      uint64: {ran: 15, depth: quick, fingerprint: "29377b3f"}
      float16: {ran: 20, depth: quick, fingerprint: "1a181d63"}
      bfloat16: {ran: 14, depth: quick, fingerprint: "4ecb9c5d"}
      float32: {ran: 29, depth: quick, fingerprint: "437318f6"}
      float64: {ran: 16, depth: quick, fingerprint: f4a640f3}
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
    gather_nd:
      bool: {ran: 10, declined: 2, depth: quick, fingerprint: "09a771ae"}
      int8: {ran: 10, declined: 4, depth: quick, fingerprint: "2bf20913"}
      int16: {ran: 14, declined: 4, depth: quick, fingerprint: "8bfa7f20"}
      int32: {ran: 9, declined: 4, depth: quick, fingerprint: c3afd2ae}
      int64: {ran: 14, declined: 2, depth: quick, fingerprint: "6796bd11"}
      uint8: {ran: 14, declined: 2, depth: quick, fingerprint: "059403be"}
      uint16: {ran: 16, declined: 2, depth: quick, fingerprint: "44b64123"}
      uint32: {ran: 14, declined: 1, depth: quick, fingerprint: d52b9e44}
      uint64: {ran: 14, declined: 2, depth: quick, fingerprint: "2581d373"}
      float16: {ran: 12, declined: 2, depth: quick, fingerprint: "8be9dac8"}
      bfloat16: {ran: 8, declined: 6, depth: quick, fingerprint: c4789e53}
      float32: {ran: 54, declined: 11, depth: quick, fingerprint: "99821559"}
      float64: {ran: 14, declined: 2, depth: quick, fingerprint: f236344c}
    gelu:
      float16: {ran: 21, depth: quick, fingerprint: "0602c85d"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "7842d967"}
      float32: {ran: 33, depth: quick, fingerprint: edfeb660}
      float64: {ran: 21, failed: 19, depth: quick, fingerprint: "83fbe628"}
    gemm:
      int32: {ran: 9, declined: 13, depth: quick, fingerprint: "04f3c63a"}
      int64: {ran: 9, declined: 8, depth: quick, fingerprint: "75e0f2a2"}
      float16: {ran: 14, declined: 17, depth: quick, fingerprint: "273d4012"}
      bfloat16: {ran: 13, declined: 16, depth: quick, fingerprint: "6f2095ff"}
      float32: {ran: 26, declined: 48, depth: quick, fingerprint: "68c9b885"}
      float64: {ran: 10, declined: 25, depth: quick, fingerprint: a7c508b5}
    global_average_pool:
      float16: {ran: 18, depth: quick, fingerprint: "31fdb755"}
      bfloat16: {ran: 15, depth: quick, fingerprint: "2c22682b"}
      float32: {ran: 35, depth: quick, fingerprint: "31f25576"}
      float64: {ran: 17, depth: quick, fingerprint: bc7faecc}
    global_max_pool:
      float16: {ran: 17, depth: quick, fingerprint: f7ae2481}
      bfloat16: {ran: 17, depth: quick, fingerprint: aa21c475}
      float32: {ran: 36, depth: quick, fingerprint: "589b6dcc"}
      float64: {ran: 17, depth: quick, fingerprint: "6eb9a216"}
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
      bfloat16: {ran: 16, depth: quick, fingerprint: "697b98ac"}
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
      bfloat16: {ran: 18, depth: quick, fingerprint: f8cd1d61}
      float32: {ran: 47, depth: quick, fingerprint: "8b3ec367"}
      float64: {ran: 19, depth: quick, fingerprint: "6d735c66"}
    gru:
      float32: {ran: 16, declined: 83, depth: quick, fingerprint: e352b47a}
    hann_window:
      float16: {ran: 7, depth: quick, fingerprint: "43f3c3ba"}
      bfloat16: {ran: 5, declined: 1, depth: quick, fingerprint: e37863b0}
      float32: {ran: 11, declined: 1, depth: quick, fingerprint: c5539819}
      float64: {ran: 8, depth: quick, fingerprint: "6e6b69e7"}
    hard_swish:
      float16: {ran: 18, depth: quick, fingerprint: "27ba93ac"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "756d188a"}
      float32: {ran: 36, depth: quick, fingerprint: "272fbaa9"}
      float64: {ran: 23, depth: quick, fingerprint: ba6aa3e6}
    identity:
      bool: {ran: 13, depth: quick, fingerprint: "7409ee82"}
      int8: {ran: 13, depth: quick, fingerprint: "9aa079c1"}
      int16: {ran: 15, depth: quick, fingerprint: e4327674}
      int32: {ran: 15, depth: quick, fingerprint: daff569c}
      int64: {ran: 15, depth: quick, fingerprint: "32da4bae"}
      uint8: {ran: 13, depth: quick, fingerprint: "584c4e35"}
      uint16: {ran: 13, depth: quick, fingerprint: f7135709}
      uint32: {ran: 13, depth: quick, fingerprint: fe68e9f2}
      uint64: {ran: 13, depth: quick, fingerprint: a7c73291}
      float16: {ran: 13, depth: quick, fingerprint: "6a12944c"}
      bfloat16: {ran: 12, depth: quick, fingerprint: "09701e0d"}
      float32: {ran: 18, depth: quick, fingerprint: "84c68c54"}
      float64: {ran: 13, depth: quick, fingerprint: "862fd948"}
    is_finite:
      float16: {ran: 14, depth: quick, fingerprint: "5afca0e5"}
      bfloat16: {ran: 14, depth: quick, fingerprint: "55d5f1cb"}
      float32: {ran: 24, depth: quick, fingerprint: c350f324}
      float64: {ran: 13, depth: quick, fingerprint: "4ca271c7"}
    is_inf:
      float16: {ran: 8, declined: 12, depth: quick, fingerprint: "35ca99ca"}
      bfloat16: {ran: 11, declined: 8, depth: quick, fingerprint: afcbb805}
      float32: {ran: 17, declined: 17, depth: quick, fingerprint: ed3ed12f}
      float64: {ran: 12, declined: 13, depth: quick, fingerprint: "529dbf45"}
    is_nan:
      float16: {ran: 22, depth: quick, fingerprint: b1c7dbf1}
      bfloat16: {ran: 21, depth: quick, fingerprint: "950f836e"}
      float32: {ran: 32, depth: quick, fingerprint: "7a9d6d6f"}
      float64: {ran: 22, depth: quick, fingerprint: "011d5deb"}
    layer_normalization:
      float16: {ran: 13, declined: 12, depth: quick, fingerprint: cbae7dce}
      bfloat16: {ran: 12, declined: 14, depth: quick, fingerprint: "90fcf232"}
      float32: {ran: 44, declined: 23, depth: quick, fingerprint: c293e7be}
      float64: {ran: 18, declined: 8, depth: quick, fingerprint: b633ef67}
    leaky_relu:
      float16: {ran: 20, depth: quick, fingerprint: b4008be2}
      bfloat16: {ran: 21, depth: quick, fingerprint: "8573db94"}
      float32: {ran: 40, depth: quick, fingerprint: b42245c7}
      float64: {ran: 21, depth: quick, fingerprint: "60e8ddf1"}
    left_shift:
      int8: {ran: 19, depth: quick, fingerprint: "217676f5"}
      int16: {ran: 19, depth: quick, fingerprint: ac43871a}
      int32: {ran: 22, depth: quick, fingerprint: e7b110be}
      int64: {ran: 15, depth: quick, fingerprint: e769e2ee}
      uint8: {ran: 22, depth: quick, fingerprint: "67441a20"}
      uint16: {ran: 16, depth: quick, fingerprint: "51814ff5"}
      uint32: {ran: 18, depth: quick, fingerprint: eb093347}
      uint64: {ran: 23, depth: quick, fingerprint: "0f8c46bd"}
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
      bfloat16: {ran: 17, depth: quick, fingerprint: e5d73090}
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
      bfloat16: {ran: 15, depth: quick, fingerprint: "3ec4a6ce"}
      float32: {ran: 42, depth: quick, fingerprint: "2a215866"}
      float64: {ran: 16, depth: quick, fingerprint: ac24ed2f}
    log:
      float16: {ran: 22, depth: quick, fingerprint: "3aa8b825"}
      bfloat16: {ran: 21, depth: quick, fingerprint: "70a4b21c"}
      float32: {ran: 37, depth: quick, fingerprint: b607d55e}
      float64: {ran: 20, depth: quick, fingerprint: "4db89613"}
    log1p:
      float16: {ran: 19, depth: quick, fingerprint: "9d1f9342"}
      bfloat16: {ran: 25, depth: quick, fingerprint: "8e857949"}
      float32: {ran: 38, depth: quick, fingerprint: eae56fc1}
      float64: {ran: 19, depth: quick, fingerprint: ec2a7f52}
    log_cumsum_exp:
      float16: {ran: 17, depth: quick, fingerprint: b49f3333}
      bfloat16: {ran: 18, depth: quick, fingerprint: eed7443c}
      float32: {ran: 35, depth: quick, fingerprint: bc9db59b}
      float64: {ran: 17, depth: quick, fingerprint: "63b5801c"}
    log_softmax:
      float16: {ran: 13, depth: quick, fingerprint: "4fb22f79"}
      bfloat16: {ran: 25, depth: quick, fingerprint: c7aee91c}
      float32: {ran: 27, depth: quick, fingerprint: "08b6d6a9"}
      float64: {ran: 13, depth: quick, fingerprint: bf51df43}
    logical_and:
      bool: {ran: 68, depth: quick, fingerprint: "3e8be9c8"}
    logical_not:
      bool: {ran: 25, depth: quick, fingerprint: "17e975f6"}
    logical_or:
      bool: {ran: 67, depth: quick, fingerprint: "387cf81d"}
    logical_xor:
      bool: {ran: 67, depth: quick, fingerprint: "11253cc7"}
    lp_normalization:
      float16: {ran: 12, declined: 5, depth: quick, fingerprint: "4a16c191"}
      bfloat16: {ran: 12, declined: 7, depth: quick, fingerprint: ea871c4c}
      float32: {ran: 26, declined: 13, depth: quick, fingerprint: "5cbf9232"}
      float64: {ran: 15, declined: 5, depth: quick, fingerprint: "713e5cfa"}
    lrn:
      float16: {ran: 10, declined: 11, depth: quick, fingerprint: f5839ef2}
      float32: {ran: 28, declined: 22, depth: quick, fingerprint: "2b4f0ff4"}
    lstm:
      float16: {ran: 7, declined: 9, depth: quick, fingerprint: "050ede8a"}
      float32: {ran: 22, declined: 81, depth: quick, fingerprint: "603e842c"}
    matmul:
      int32: {ran: 15, declined: 8, depth: quick, fingerprint: "871c0120"}
      int64: {ran: 11, declined: 7, depth: quick, fingerprint: "6fa9eabb"}
      float16: {ran: 14, declined: 7, depth: quick, fingerprint: "1f6f9330"}
      bfloat16: {ran: 14, declined: 6, depth: quick, fingerprint: d8a8cc7e}
      float32: {ran: 50, declined: 18, depth: quick, fingerprint: f8166244}
      float64: {ran: 18, declined: 6, depth: quick, fingerprint: da56e9bb}
    matmul_integer:
      int8: {ran: 7, declined: 35, depth: quick, fingerprint: b0810b8b}
      uint8: {ran: 11, declined: 68, depth: quick, fingerprint: "990f84e1"}
    max:
      int8: {ran: 13, declined: 4, depth: quick, fingerprint: "59083513"}
      int16: {ran: 10, declined: 6, depth: quick, fingerprint: e0201ac2}
      int32: {ran: 15, declined: 2, depth: quick, fingerprint: "7529e272"}
      int64: {ran: 16, declined: 3, depth: quick, fingerprint: "61d79132"}
      uint8: {ran: 12, declined: 2, depth: quick, fingerprint: "6a60f85a"}
      uint16: {ran: 10, declined: 4, depth: quick, fingerprint: af36c88b}
      uint32: {ran: 16, declined: 2, depth: quick, fingerprint: f76fd466}
      uint64: {ran: 15, declined: 2, depth: quick, fingerprint: d2befd48}
      float16: {ran: 18, depth: quick, fingerprint: b6492e88}
      bfloat16: {ran: 13, declined: 2, depth: quick, fingerprint: "91eb42aa"}
      float32: {ran: 37, declined: 9, depth: quick, fingerprint: "76312ddf"}
      float64: {ran: 17, declined: 2, depth: quick, fingerprint: "3bad66de"}
    max_pool:
      int8: {ran: 9, declined: 16, depth: quick, fingerprint: "1d15ec25"}
      uint8: {ran: 10, declined: 15, depth: quick, fingerprint: c9057208}
      float16: {ran: 6, declined: 21, depth: quick, fingerprint: "2e9bc727"}
      bfloat16: {ran: 6, declined: 16, depth: quick, fingerprint: a636d928}
      float32: {ran: 65, declined: 103, failed: 6, depth: quick, fingerprint: "40054078"}
      float64: {ran: 12, declined: 14, depth: quick, fingerprint: e7f20de7}
    min:
      int8: {ran: 17, declined: 3, depth: quick, fingerprint: "1493a43c"}
      int16: {ran: 16, declined: 2, depth: quick, fingerprint: "7b51d27d"}
      int32: {ran: 8, declined: 6, depth: quick, fingerprint: "6746fb20"}
      int64: {ran: 18, declined: 2, depth: quick, fingerprint: f34ebc04}
      uint8: {ran: 12, declined: 4, depth: quick, fingerprint: a1f8314a}
      uint16: {ran: 12, declined: 2, depth: quick, fingerprint: d7e55916}
      uint32: {ran: 17, depth: quick, fingerprint: db0d762c}
      uint64: {ran: 12, declined: 2, depth: quick, fingerprint: bda2f8fc}
      float16: {ran: 16, declined: 4, depth: quick, fingerprint: c005612a}
      bfloat16: {ran: 11, declined: 2, depth: quick, fingerprint: "4e06aece"}
      float32: {ran: 30, declined: 7, depth: quick, fingerprint: "03cafc56"}
      float64: {ran: 16, declined: 2, depth: quick, fingerprint: "7fe8084a"}
    mirror_pad:
      bool: {ran: 8, depth: quick, fingerprint: "1e4e964c"}
      int8: {ran: 8, depth: quick, fingerprint: c8fff1b0}
      int32: {ran: 8, depth: quick, fingerprint: "9505a235"}
      int64: {ran: 8, depth: quick, fingerprint: a7c7840a}
      uint8: {ran: 8, depth: quick, fingerprint: "6a57e06f"}
      float16: {ran: 10, depth: quick, fingerprint: d6c103f0}
      bfloat16: {ran: 12, depth: quick, fingerprint: affad3e0}
      float32: {ran: 21, depth: quick, fingerprint: b959c651}
      float64: {ran: 12, depth: quick, fingerprint: "44d27453"}
    mish:
      float16: {ran: 20, depth: quick, fingerprint: "2110d84d"}
      bfloat16: {ran: 19, depth: quick, fingerprint: e092bb20}
      float32: {ran: 35, depth: quick, fingerprint: "26857ad4"}
      float64: {ran: 21, depth: quick, fingerprint: "2769ea20"}
    mod:
      int8: {ran: 14, declined: 5, depth: quick, fingerprint: "33c69a74"}
      int16: {ran: 16, declined: 3, depth: quick, fingerprint: "656aa4f5"}
      int32: {ran: 27, depth: quick, fingerprint: "8a5c1033"}
      int64: {ran: 27, depth: quick, fingerprint: "16f89cb8"}
      uint8: {ran: 15, declined: 4, depth: quick, fingerprint: a32b2d83}
      uint16: {ran: 15, declined: 4, depth: quick, fingerprint: "14232fd3"}
      uint32: {ran: 11, declined: 8, depth: quick, fingerprint: d84e8893}
      uint64: {ran: 11, declined: 8, depth: quick, fingerprint: "571872a5"}
      float16: {ran: 8, declined: 17, depth: quick, fingerprint: bf15fce3}
      bfloat16: {ran: 8, declined: 15, depth: quick, fingerprint: "53b5f33a"}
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
      bfloat16: {ran: 16, depth: quick, fingerprint: fe86f874}
      float32: {ran: 39, depth: quick, fingerprint: fab6e9ee}
      float64: {ran: 16, depth: quick, fingerprint: b7e1d53f}
    neg:
      int8: {ran: 17, depth: quick, fingerprint: a168e793}
      int16: {ran: 16, depth: quick, fingerprint: "994b4221"}
      int32: {ran: 18, depth: quick, fingerprint: a8cd4682}
      int64: {ran: 16, depth: quick, fingerprint: "9e71a08e"}
      float16: {ran: 18, depth: quick, fingerprint: cae27dc4}
      bfloat16: {ran: 15, depth: quick, fingerprint: d992c41a}
      float32: {ran: 34, depth: quick, fingerprint: "25131db3"}
      float64: {ran: 16, depth: quick, fingerprint: ede150b7}
    non_max_suppression:
      float32: {ran: 33, declined: 50, depth: quick, fingerprint: c0412b00}
    nonzero:
      bool: {ran: 12, declined: 2, depth: quick, fingerprint: "2e459a85"}
      int8: {ran: 12, declined: 2, depth: quick, fingerprint: "14db3c1a"}
      int16: {ran: 12, declined: 2, depth: quick, fingerprint: c9318850}
      int32: {ran: 12, declined: 2, depth: quick, fingerprint: "30215121"}
      int64: {ran: 14, declined: 2, depth: quick, fingerprint: bfa7cb81}
      uint8: {ran: 12, declined: 2, depth: quick, fingerprint: "1e174c32"}
      uint16: {ran: 14, declined: 2, depth: quick, fingerprint: "3727cacf"}
      uint32: {ran: 12, declined: 2, depth: quick, fingerprint: c7fb0b39}
      uint64: {ran: 14, declined: 2, depth: quick, fingerprint: "45f0ad53"}
      bfloat16: {ran: 15, declined: 2, depth: quick, fingerprint: ad7f9b1a}
      float32: {ran: 25, declined: 6, depth: quick, fingerprint: "2a620d2a"}
      float64: {ran: 19, declined: 2, depth: quick, fingerprint: "10dd22e8"}
    not_equal:
      bool: {ran: 12, depth: quick, fingerprint: "95caf48a"}
      int8: {ran: 14, depth: quick, fingerprint: f6c588ea}
      int16: {ran: 15, depth: quick, fingerprint: f043a225}
      int32: {ran: 14, depth: quick, fingerprint: "423c8c14"}
      int64: {ran: 13, depth: quick, fingerprint: e9369294}
      uint8: {ran: 12, depth: quick, fingerprint: e5114987}
      uint16: {ran: 12, depth: quick, fingerprint: d37113aa}
      uint32: {ran: 12, depth: quick, fingerprint: fdcd07f1}
      uint64: {ran: 14, depth: quick, fingerprint: "984e9e7a"}
      float16: {ran: 15, depth: quick, fingerprint: "495ffcfd"}
      bfloat16: {ran: 12, depth: quick, fingerprint: "60796fe8"}
      float32: {ran: 21, depth: quick, fingerprint: d5edb15f}
      float64: {ran: 13, depth: quick, fingerprint: cff29160}
    one_hot:
      bool: {ran: 10, depth: quick, fingerprint: d833ebeb}
      int8: {ran: 10, declined: 2, depth: quick, fingerprint: "859dca85"}
      int16: {ran: 8, declined: 2, depth: quick, fingerprint: e50d88e2}
      int32: {ran: 14, declined: 8, depth: quick, fingerprint: "4618f9a7"}
      int64: {ran: 20, declined: 4, depth: quick, fingerprint: "886ee2f7"}
      uint8: {ran: 8, declined: 2, depth: quick, fingerprint: ea7d8dc0}
      uint16: {ran: 10, declined: 2, depth: quick, fingerprint: "0f945c08"}
      uint32: {ran: 10, declined: 2, depth: quick, fingerprint: "6fbacd20"}
      uint64: {ran: 10, declined: 2, depth: quick, fingerprint: "5ea35a67"}
      float16: {ran: 12, depth: quick, fingerprint: "89a06e8c"}
      bfloat16: {ran: 10, depth: quick, fingerprint: "57c5fe1d"}
      float32: {ran: 48, declined: 12, depth: quick, fingerprint: d670ed44}
      float64: {ran: 10, depth: quick, fingerprint: f580a7e2}
    pad:
      bool: {ran: 9, declined: 8, depth: quick, fingerprint: "7e3b8330"}
      int8: {ran: 15, declined: 6, depth: quick, fingerprint: "203588a8"}
      int16: {ran: 14, declined: 7, depth: quick, fingerprint: "58b79cb6"}
      int32: {ran: 20, declined: 6, depth: quick, fingerprint: "9e23ed6a"}
      int64: {ran: 23, declined: 6, depth: quick, fingerprint: "7a1187ac"}
      uint8: {ran: 10, declined: 8, depth: quick, fingerprint: "15ee3aa4"}
      uint16: {ran: 17, declined: 6, depth: quick, fingerprint: "49d45e72"}
      uint32: {ran: 13, declined: 6, depth: quick, fingerprint: ac667d9a}
      uint64: {ran: 16, declined: 9, depth: quick, fingerprint: "960803be"}
      float16: {ran: 15, declined: 5, depth: quick, fingerprint: "86b44a43"}
      bfloat16: {ran: 10, declined: 8, depth: quick, fingerprint: "8572dd7a"}
      float32: {ran: 48, declined: 56, depth: quick, fingerprint: d6385bb1}
      float64: {ran: 11, declined: 9, depth: quick, fingerprint: f9bce046}
    pow:
      int32: {ran: 20, declined: 9, depth: quick, fingerprint: e33fd2f8}
      int64: {ran: 24, declined: 4, depth: quick, fingerprint: b9aac949}
      float16: {ran: 22, declined: 8, depth: quick, fingerprint: "06b26280"}
      bfloat16: {ran: 9, declined: 15, depth: quick, fingerprint: "32cbbed8"}
      float32: {ran: 61, declined: 12, depth: quick, fingerprint: f2472aa3}
      float64: {ran: 20, declined: 6, depth: quick, fingerprint: afbb8637}
    prelu:
      int32: {ran: 19, depth: quick, fingerprint: "7c4a4786"}
      int64: {ran: 19, depth: quick, fingerprint: bfd6135d}
      uint32: {ran: 19, depth: quick, fingerprint: b735ac14}
      uint64: {ran: 19, depth: quick, fingerprint: "09a817e5"}
      float16: {ran: 19, depth: quick, fingerprint: "2a3cab87"}
      bfloat16: {ran: 16, depth: quick, fingerprint: "1b3381f3"}
      float32: {ran: 45, depth: quick, fingerprint: e9289d3c}
      float64: {ran: 20, depth: quick, fingerprint: "92d19b61"}
    qlinear_conv:
      int8: {ran: 14, declined: 62, depth: quick, fingerprint: da097154}
    quantize_linear:
      float32: {ran: 91, declined: 69, depth: quick, fingerprint: c11285ab}
    range:
      int32: {ran: 13, depth: quick, fingerprint: "461aa8c2"}
      int64: {ran: 30, depth: quick, fingerprint: "25aedd6a"}
      float16: {ran: 12, depth: quick, fingerprint: d60bc279}
      bfloat16: {ran: 11, depth: quick, fingerprint: "83a84768"}
      float32: {ran: 31, depth: quick, fingerprint: "3f6238a8"}
      float64: {ran: 13, depth: quick, fingerprint: "0604835f"}
    reciprocal:
      float16: {ran: 22, depth: quick, fingerprint: bd90fe13}
      bfloat16: {ran: 21, depth: quick, fingerprint: "9960e307"}
      float32: {ran: 41, depth: quick, fingerprint: "87c7eee6"}
      float64: {ran: 24, depth: quick, fingerprint: "22d3de23"}
    reduce_all:
      bool: {ran: 16, depth: quick, fingerprint: f7d5305a}
    reduce_any:
      bool: {ran: 19, depth: quick, fingerprint: "0a90fd3e"}
    reduce_l2:
      int32: {ran: 21, depth: quick, fingerprint: "47e81b03"}
      int64: {ran: 18, depth: quick, fingerprint: "75e1beca"}
      uint32: {ran: 16, depth: quick, fingerprint: e7e27bac}
      uint64: {ran: 17, depth: quick, fingerprint: e9eff378}
      float16: {ran: 14, depth: quick, fingerprint: "6c8dd412"}
      bfloat16: {ran: 20, depth: quick, fingerprint: "886664dd"}
      float32: {ran: 39, depth: quick, fingerprint: "6a06a094"}
      float64: {ran: 22, depth: quick, fingerprint: "08c2fc14"}
    reduce_log_sum_exp:
      float16: {ran: 25, depth: quick, fingerprint: "74fcc4fc"}
      bfloat16: {ran: 18, declined: 4, depth: quick, fingerprint: "57ae6cbc"}
      float32: {ran: 73, declined: 5, depth: quick, fingerprint: dd49cd1c}
      float64: {ran: 21, declined: 2, depth: quick, fingerprint: fe234f39}
    reduce_max:
      bool: {ran: 20, depth: quick, fingerprint: bf372217}
      int8: {ran: 20, depth: quick, fingerprint: "853282a8"}
      int32: {ran: 21, depth: quick, fingerprint: "98019d32"}
      int64: {ran: 18, depth: quick, fingerprint: c6100c1b}
      uint8: {ran: 18, depth: quick, fingerprint: b5a6eeb8}
      uint32: {ran: 14, depth: quick, fingerprint: f30b055c}
      uint64: {ran: 19, depth: quick, fingerprint: "54254e15"}
      float16: {ran: 16, depth: quick, fingerprint: "0e2acd7f"}
      bfloat16: {ran: 18, depth: quick, fingerprint: "3238893d"}
      float32: {ran: 64, depth: quick, fingerprint: "4637c989"}
      float64: {ran: 17, depth: quick, fingerprint: df471e01}
    reduce_mean:
      int32: {ran: 22, depth: quick, fingerprint: f05acc1a}
      int64: {ran: 22, depth: quick, fingerprint: "44c58849"}
      uint32: {ran: 19, depth: quick, fingerprint: "1e513965"}
      uint64: {ran: 18, depth: quick, fingerprint: d493491d}
      float16: {ran: 18, depth: quick, fingerprint: "42b91d10"}
      bfloat16: {ran: 20, depth: quick, fingerprint: "7224e034"}
      float32: {ran: 45, depth: quick, fingerprint: "30fb21ea"}
      float64: {ran: 18, depth: quick, fingerprint: "928d7d24"}
    reduce_min:
      bool: {ran: 16, depth: quick, fingerprint: d4511cde}
      int8: {ran: 18, depth: quick, fingerprint: b07a566a}
      int32: {ran: 21, depth: quick, fingerprint: b7f7c4e5}
      int64: {ran: 18, depth: quick, fingerprint: c7797245}
      uint8: {ran: 16, depth: quick, fingerprint: "3a4044df"}
      uint32: {ran: 16, depth: quick, fingerprint: e57992a6}
      uint64: {ran: 17, depth: quick, fingerprint: cb9f38fe}
      float16: {ran: 18, depth: quick, fingerprint: "02d5b2d4"}
      bfloat16: {ran: 20, depth: quick, fingerprint: "349dc03f"}
      float32: {ran: 64, depth: quick, fingerprint: e8021d7d}
      float64: {ran: 16, depth: quick, fingerprint: "29272a8c"}
    reduce_prod:
      int32: {ran: 20, depth: quick, fingerprint: b62e4ce9}
      int64: {ran: 21, depth: quick, fingerprint: e162f3ff}
      uint32: {ran: 19, depth: quick, fingerprint: "93f01d3e"}
      uint64: {ran: 18, depth: quick, fingerprint: "090d7658"}
      float16: {ran: 17, depth: quick, fingerprint: c408aa58}
      bfloat16: {ran: 18, depth: quick, fingerprint: "74a58d04"}
      float32: {ran: 50, depth: quick, fingerprint: "2a224ec0"}
      float64: {ran: 20, depth: quick, fingerprint: "6d02e497"}
    reduce_sum:
      int32: {ran: 22, depth: quick, fingerprint: "4544caa9"}
      int64: {ran: 22, depth: quick, fingerprint: "630bba1a"}
      uint32: {ran: 18, depth: quick, fingerprint: "9b9813ff"}
      uint64: {ran: 18, depth: quick, fingerprint: cee6518c}
      float16: {ran: 16, depth: quick, fingerprint: "114253da"}
      bfloat16: {ran: 19, depth: quick, fingerprint: "109147ff"}
      float32: {ran: 51, depth: quick, fingerprint: "625fed1a"}
      float64: {ran: 17, depth: quick, fingerprint: "65a3abef"}
    relu:
      int8: {ran: 15, depth: quick, fingerprint: c809fdab}
      int16: {ran: 12, depth: quick, fingerprint: "79c98936"}
      int32: {ran: 13, depth: quick, fingerprint: "8fc923f3"}
      int64: {ran: 16, depth: quick, fingerprint: "87c87374"}
      float16: {ran: 17, depth: quick, fingerprint: "9429e033"}
      bfloat16: {ran: 18, depth: quick, fingerprint: "305fdec5"}
      float32: {ran: 32, depth: quick, fingerprint: acbb2742}
      float64: {ran: 17, depth: quick, fingerprint: "3cbb4c9a"}
    relu6:
      float16: {ran: 17, depth: quick, fingerprint: "43d48c2a"}
      bfloat16: {ran: 17, depth: quick, fingerprint: f20c3bf1}
      float32: {ran: 20, depth: quick, fingerprint: "7da68544"}
      float64: {ran: 15, depth: quick, fingerprint: "6783fa01"}
    repeat_interleave:
      bool: {ran: 10, depth: quick, fingerprint: "58868dae"}
      int8: {ran: 12, depth: quick, fingerprint: c7593508}
      int32: {ran: 12, depth: quick, fingerprint: "5ca7a674"}
      int64: {ran: 12, depth: quick, fingerprint: "02a74d53"}
      uint8: {ran: 12, depth: quick, fingerprint: "54dc4ce1"}
      float16: {ran: 15, depth: quick, fingerprint: "635bb8fe"}
      bfloat16: {ran: 14, depth: quick, fingerprint: b5c47cec}
      float32: {ran: 19, depth: quick, fingerprint: e5cecd4f}
      float64: {ran: 16, depth: quick, fingerprint: "42dd3844"}
    reshape:
      bool: {ran: 11, depth: quick, fingerprint: "011a3aad"}
      int8: {ran: 14, depth: quick, fingerprint: f459f1da}
      int16: {ran: 14, depth: quick, fingerprint: dc5989c2}
      int32: {ran: 16, depth: quick, fingerprint: b7face49}
      int64: {ran: 16, depth: quick, fingerprint: "23dc0b90"}
      uint8: {ran: 14, depth: quick, fingerprint: a319964a}
      uint16: {ran: 15, depth: quick, fingerprint: "2cba9ff7"}
      uint32: {ran: 18, depth: quick, fingerprint: ef1b9a8a}
      uint64: {ran: 14, depth: quick, fingerprint: ac1764dc}
      float16: {ran: 14, depth: quick, fingerprint: ebe093a8}
      bfloat16: {ran: 13, depth: quick, fingerprint: f58d7c9f}
      float32: {ran: 38, depth: quick, fingerprint: bacebda7}
      float64: {ran: 16, depth: quick, fingerprint: da3b325a}
    resize:
      int8: {ran: 1, declined: 17, depth: quick, fingerprint: "9910ca09"}
      int16: {ran: 1, declined: 14, depth: quick, fingerprint: "50d5cfed"}
      int32: {ran: 5, declined: 24, depth: quick, fingerprint: "6337c3a3"}
      int64: {ran: 1, declined: 10, depth: quick, fingerprint: "65ee855b"}
      uint8: {ran: 5, declined: 24, depth: quick, fingerprint: "2b7b2fb4"}
      uint16: {ran: 1, declined: 12, depth: quick, fingerprint: a7eac09c}
      float16: {ran: 8, declined: 29, depth: quick, fingerprint: fe001e6c}
      bfloat16: {ran: 1, declined: 23, depth: quick, fingerprint: "22928ae9"}
      float32: {ran: 31, declined: 161, depth: quick, fingerprint: c95918d7}
      float64: {ran: 6, declined: 28, depth: quick, fingerprint: "164a8ea8"}
    reverse_sequence:
      bool: {ran: 10, depth: quick, fingerprint: "19c0e888"}
      int8: {ran: 10, depth: quick, fingerprint: cde0ef89}
      int16: {ran: 10, depth: quick, fingerprint: f84522cc}
      int32: {ran: 12, depth: quick, fingerprint: "2e2a4b0b"}
      int64: {ran: 12, depth: quick, fingerprint: "8e0fabd3"}
      uint8: {ran: 12, depth: quick, fingerprint: "6bb5ea02"}
      uint16: {ran: 10, depth: quick, fingerprint: c1020d9d}
      uint32: {ran: 11, depth: quick, fingerprint: "8dddf9a2"}
      uint64: {ran: 12, depth: quick, fingerprint: "601b421c"}
      float16: {ran: 12, depth: quick, fingerprint: bcaae9bf}
      bfloat16: {ran: 9, depth: quick, fingerprint: "8ad7fa67"}
      float32: {ran: 24, depth: quick, fingerprint: "39af6a81"}
      float64: {ran: 10, depth: quick, fingerprint: ce7449c3}
    right_shift:
      int8: {ran: 19, depth: quick, fingerprint: "37839d17"}
      int16: {ran: 18, depth: quick, fingerprint: "6facee80"}
      int32: {ran: 17, depth: quick, fingerprint: "06fc79d2"}
      int64: {ran: 22, depth: quick, fingerprint: "3fe49e11"}
      uint8: {ran: 20, depth: quick, fingerprint: "716fc6dd"}
      uint16: {ran: 16, depth: quick, fingerprint: "985e7ab0"}
      uint32: {ran: 21, depth: quick, fingerprint: "623c0e0a"}
      uint64: {ran: 18, depth: quick, fingerprint: "151a816e"}
    roll:
      bool: {ran: 7, declined: 4, depth: quick, fingerprint: b3fdd85b}
      int8: {ran: 8, declined: 2, depth: quick, fingerprint: fac13216}
      int32: {ran: 8, declined: 2, depth: quick, fingerprint: "4da8e0a6"}
      int64: {ran: 6, declined: 2, depth: quick, fingerprint: "3068d800"}
      uint8: {ran: 8, declined: 2, depth: quick, fingerprint: "87b15faf"}
      float16: {ran: 10, declined: 2, depth: quick, fingerprint: dbe9f3d9}
      bfloat16: {ran: 9, declined: 3, depth: quick, fingerprint: da3fc59b}
      float32: {ran: 16, declined: 4, depth: quick, fingerprint: "67d768e0"}
      float64: {ran: 8, declined: 4, depth: quick, fingerprint: fa3812f5}
    round:
      float16: {ran: 22, depth: quick, fingerprint: "6d20bea2"}
      bfloat16: {ran: 22, depth: quick, fingerprint: e9951291}
      float32: {ran: 47, depth: quick, fingerprint: "6483f2f8"}
      float64: {ran: 29, depth: quick, fingerprint: a94b4d53}
    rsqrt:
      float16: {ran: 23, depth: quick, fingerprint: c4c33ae2}
      bfloat16: {ran: 22, depth: quick, fingerprint: e731f678}
      float32: {ran: 32, depth: quick, fingerprint: "7d41d0ac"}
      float64: {ran: 19, depth: quick, fingerprint: "528c725d"}
    scatter_nd:
      bool: {ran: 8, declined: 11, depth: quick, fingerprint: "0064cd05"}
      int8: {ran: 19, depth: quick, fingerprint: "6c9d8483"}
      int16: {ran: 13, declined: 6, depth: quick, fingerprint: a2dd93c3}
      int32: {ran: 20, depth: quick, fingerprint: e797e4e0}
      int64: {ran: 15, declined: 9, depth: quick, fingerprint: "4f6fdd4b"}
      uint8: {ran: 13, declined: 6, depth: quick, fingerprint: "239fe84c"}
      uint16: {ran: 11, declined: 8, depth: quick, fingerprint: "716ded24"}
      uint32: {ran: 19, depth: quick, fingerprint: "01538cdb"}
      uint64: {ran: 17, depth: quick, fingerprint: "867d2e9d"}
      float16: {ran: 18, declined: 6, depth: quick, fingerprint: d5274788}
      bfloat16: {ran: 17, declined: 4, depth: quick, fingerprint: "69bcb104"}
      float32: {ran: 73, declined: 28, depth: quick, fingerprint: bb1f248f}
      float64: {ran: 18, declined: 6, depth: quick, fingerprint: "4d592b43"}
    search_sorted:
      int8: {ran: 10, depth: quick, fingerprint: "8f826e48"}
      int16: {ran: 8, depth: quick, fingerprint: a043edad}
      int32: {ran: 9, depth: quick, fingerprint: "61ce6fd9"}
      int64: {ran: 14, depth: quick, fingerprint: "279b0457"}
      uint8: {ran: 12, depth: quick, fingerprint: a698d6eb}
      uint16: {ran: 8, depth: quick, fingerprint: "8fecd070"}
      uint32: {ran: 10, depth: quick, fingerprint: b8d57f0c}
      uint64: {ran: 10, depth: quick, fingerprint: "6822f15b"}
      float16: {ran: 8, depth: quick, fingerprint: "68c58abe"}
      bfloat16: {ran: 8, depth: quick, fingerprint: "101b521a"}
      float32: {ran: 29, depth: quick, fingerprint: f67e8b86}
      float64: {ran: 14, depth: quick, fingerprint: "2df7be13"}
    segment_sum:
      int8: {ran: 8, declined: 4, depth: quick, fingerprint: "0464f39f"}
      int16: {ran: 6, declined: 5, depth: quick, fingerprint: ece146dd}
      int32: {ran: 8, declined: 6, depth: quick, fingerprint: f31ab3ff}
      int64: {ran: 8, declined: 7, depth: quick, fingerprint: e8785646}
      uint8: {ran: 10, declined: 3, depth: quick, fingerprint: "735b557f"}
      uint16: {ran: 6, declined: 5, depth: quick, fingerprint: "00d9b206"}
      uint32: {ran: 6, declined: 5, depth: quick, fingerprint: f37d8eca}
      uint64: {ran: 6, declined: 7, depth: quick, fingerprint: "318dc097"}
      float16: {ran: 8, declined: 5, depth: quick, fingerprint: "764bbb23"}
      bfloat16: {ran: 6, declined: 5, depth: quick, fingerprint: e21d76f9}
      float32: {ran: 16, declined: 15, depth: quick, fingerprint: e1c5f250}
      float64: {ran: 6, declined: 7, depth: quick, fingerprint: fd099e33}
    selu:
      float16: {ran: 13, declined: 9, depth: quick, fingerprint: "1af09231"}
      bfloat16: {ran: 12, declined: 11, depth: quick, fingerprint: db905f0a}
      float32: {ran: 19, declined: 17, depth: quick, fingerprint: "98c6f677"}
      float64: {ran: 11, declined: 8, depth: quick, fingerprint: d2a47577}
    shape:
      bool: {ran: 10, declined: 4, depth: quick, fingerprint: "00c420f9"}
      int8: {ran: 10, declined: 4, depth: quick, fingerprint: "2f892ae2"}
      int16: {ran: 10, declined: 4, depth: quick, fingerprint: "37770e25"}
      int32: {ran: 10, declined: 4, depth: quick, fingerprint: "401381cb"}
      int64: {ran: 8, declined: 6, depth: quick, fingerprint: e440f2a2}
      uint8: {ran: 12, declined: 4, depth: quick, fingerprint: "5a8210a2"}
      uint16: {ran: 10, declined: 6, depth: quick, fingerprint: f333efea}
      uint32: {ran: 12, declined: 3, depth: quick, fingerprint: "8b10be0e"}
      uint64: {ran: 10, declined: 4, depth: quick, fingerprint: a93adbb5}
      float16: {ran: 11, declined: 4, depth: quick, fingerprint: "35d56640"}
      bfloat16: {ran: 7, declined: 6, depth: quick, fingerprint: "5a58ac0a"}
      float32: {ran: 13, declined: 14, depth: quick, fingerprint: "08ac25c4"}
      float64: {ran: 12, declined: 4, depth: quick, fingerprint: "709953d1"}
    sigmoid:
      float16: {ran: 19, depth: quick, fingerprint: "1e339bd4"}
      bfloat16: {ran: 23, depth: quick, fingerprint: cda7b10a}
      float32: {ran: 33, depth: quick, fingerprint: "42989a6f"}
      float64: {ran: 22, depth: quick, fingerprint: "25d0175d"}
    sign:
      int8: {ran: 15, depth: quick, fingerprint: e30fc9c9}
      int16: {ran: 14, depth: quick, fingerprint: "6cd94540"}
      int32: {ran: 16, depth: quick, fingerprint: bfab4da9}
      int64: {ran: 16, depth: quick, fingerprint: "23a19d66"}
      float16: {ran: 14, depth: quick, fingerprint: "5777feb2"}
      bfloat16: {ran: 15, depth: quick, fingerprint: "6dcdc4d9"}
      float32: {ran: 32, depth: quick, fingerprint: "75d933fb"}
      float64: {ran: 14, depth: quick, fingerprint: "09d06251"}
    sin:
      float16: {ran: 24, depth: quick, fingerprint: b9a90db3}
      bfloat16: {ran: 21, depth: quick, fingerprint: fa412696}
      float32: {ran: 36, depth: quick, fingerprint: "92150e2e"}
      float64: {ran: 24, depth: quick, fingerprint: "131d2e4e"}
    sinh:
      float16: {ran: 28, depth: quick, fingerprint: "091acd92"}
      bfloat16: {ran: 17, depth: quick, fingerprint: "49025be3"}
      float32: {ran: 41, depth: quick, fingerprint: ba9a23ef}
      float64: {ran: 24, depth: quick, fingerprint: fc81b645}
    size:
      bool: {ran: 13, depth: quick, fingerprint: "59250544"}
      int8: {ran: 13, depth: quick, fingerprint: "12bfdcf9"}
      int16: {ran: 13, depth: quick, fingerprint: "1ea5a529"}
      int32: {ran: 15, depth: quick, fingerprint: e04b38bc}
      int64: {ran: 13, depth: quick, fingerprint: c5affcca}
      uint8: {ran: 15, depth: quick, fingerprint: "5b04b485"}
      uint16: {ran: 15, depth: quick, fingerprint: ef6168a9}
      uint32: {ran: 13, depth: quick, fingerprint: "7d024df3"}
      uint64: {ran: 13, depth: quick, fingerprint: "864fc9f9"}
      float16: {ran: 13, depth: quick, fingerprint: debacf8f}
      bfloat16: {ran: 12, depth: quick, fingerprint: aadc0bf0}
      float32: {ran: 18, depth: quick, fingerprint: "9795d967"}
      float64: {ran: 13, depth: quick, fingerprint: "206d8a7e"}
    slice:
      bool: {ran: 18, depth: quick, fingerprint: d82abe3e}
      int8: {ran: 16, depth: quick, fingerprint: "2a77487a"}
      int16: {ran: 16, depth: quick, fingerprint: "53cfc451"}
      int32: {ran: 28, depth: quick, fingerprint: b2c9911f}
      int64: {ran: 18, depth: quick, fingerprint: b1a430c1}
      uint8: {ran: 16, depth: quick, fingerprint: "9eb4d496"}
      uint16: {ran: 19, depth: quick, fingerprint: e8715ea3}
      uint32: {ran: 16, depth: quick, fingerprint: f695ceec}
      uint64: {ran: 17, depth: quick, fingerprint: "76b98acd"}
      float16: {ran: 18, depth: quick, fingerprint: "6968b197"}
      bfloat16: {ran: 15, depth: quick, fingerprint: a0cbca19}
      float32: {ran: 93, depth: quick, fingerprint: "99a6cba7"}
      float64: {ran: 16, depth: quick, fingerprint: "35663f3a"}
    softmax:
      float16: {ran: 12, depth: quick, fingerprint: "03504960"}
      bfloat16: {ran: 22, depth: quick, fingerprint: "3a67ef9d"}
      float32: {ran: 28, depth: quick, fingerprint: "8efffa91"}
      float64: {ran: 13, depth: quick, fingerprint: "81b87c0c"}
    softmax_cross_entropy_loss:
      float16: {ran: 6, declined: 17, depth: quick, fingerprint: "13d1b8ee"}
      bfloat16: {ran: 8, declined: 14, depth: quick, fingerprint: "82e5625f"}
      float32: {ran: 18, declined: 43, depth: quick, fingerprint: e3c0ab3e}
      float64: {ran: 8, declined: 15, depth: quick, fingerprint: c0dc15ab}
    softplus:
      float16: {ran: 20, depth: quick, fingerprint: "2dd9f8ed"}
      bfloat16: {ran: 18, depth: quick, fingerprint: "55469db3"}
      float32: {ran: 34, depth: quick, fingerprint: c9dd5364}
      float64: {ran: 22, depth: quick, fingerprint: b6e130f3}
    softsign:
      float16: {ran: 22, depth: quick, fingerprint: "3982f20d"}
      bfloat16: {ran: 19, depth: quick, fingerprint: "979d496c"}
      float32: {ran: 31, depth: quick, fingerprint: "858a45f4"}
      float64: {ran: 20, depth: quick, fingerprint: a38e4d3e}
    space_to_batch:
      int8: {ran: 8, depth: quick, fingerprint: "1ea57c7a"}
      int32: {ran: 6, depth: quick, fingerprint: cdc727aa}
      int64: {ran: 8, depth: quick, fingerprint: b89f7540}
      uint8: {ran: 10, depth: quick, fingerprint: ea8be4aa}
      float16: {ran: 8, depth: quick, fingerprint: "0f7c01a7"}
      bfloat16: {ran: 8, depth: quick, fingerprint: "908d1ccd"}
      float32: {ran: 16, depth: quick, fingerprint: "9411a3f9"}
      float64: {ran: 10, depth: quick, fingerprint: "994d1a55"}
    space_to_depth:
      bool: {ran: 3, declined: 3, depth: quick, fingerprint: "3cdc0c57"}
      int8: {ran: 6, declined: 3, depth: quick, fingerprint: "941fba79"}
      int16: {ran: 6, declined: 3, depth: quick, fingerprint: ec8b457e}
      int32: {ran: 6, declined: 4, depth: quick, fingerprint: fee9dd6d}
      int64: {ran: 8, declined: 1, depth: quick, fingerprint: "3c1955a0"}
      uint8: {ran: 8, declined: 1, depth: quick, fingerprint: e5f33378}
      uint16: {ran: 8, declined: 1, depth: quick, fingerprint: e4af601f}
      uint32: {ran: 8, declined: 1, depth: quick, fingerprint: "9ef19be9"}
      uint64: {ran: 5, declined: 3, depth: quick, fingerprint: "6ca66535"}
      float16: {ran: 6, declined: 3, depth: quick, fingerprint: "3ed1d0f4"}
      bfloat16: {ran: 7, declined: 1, depth: quick, fingerprint: cb9ec5c2}
      float32: {ran: 22, declined: 9, depth: quick, fingerprint: "876ed31e"}
      float64: {ran: 8, declined: 1, depth: quick, fingerprint: db0b05ec}
    split:
      bool: {ran: 11, depth: quick, fingerprint: d9f72be4}
      int8: {ran: 12, declined: 2, depth: quick, fingerprint: "781ca826"}
      int16: {ran: 10, declined: 2, depth: quick, fingerprint: "45cb31d6"}
      int32: {ran: 12, depth: quick, fingerprint: e7461f7d}
      int64: {ran: 12, depth: quick, fingerprint: "7a988d23"}
      uint8: {ran: 12, declined: 2, depth: quick, fingerprint: d1b5cb15}
      uint16: {ran: 12, depth: quick, fingerprint: "30bcb908"}
      uint32: {ran: 11, declined: 2, depth: quick, fingerprint: "05f93533"}
      uint64: {ran: 14, declined: 2, depth: quick, fingerprint: "74e082bf"}
      float16: {ran: 12, depth: quick, fingerprint: "46272141"}
      bfloat16: {ran: 13, depth: quick, fingerprint: "29f20908"}
      float32: {ran: 36, declined: 8, depth: quick, fingerprint: d718c31b}
      float64: {ran: 12, declined: 2, depth: quick, fingerprint: d26cff94}
    sqrt:
      float16: {ran: 24, depth: quick, fingerprint: "969b53b3"}
      bfloat16: {ran: 20, depth: quick, fingerprint: "15329136"}
      float32: {ran: 36, depth: quick, fingerprint: aab828e5}
      float64: {ran: 22, depth: quick, fingerprint: "7d7b6744"}
    squared_difference:
      float16: {ran: 15, depth: quick, fingerprint: b0f336c3}
      bfloat16: {ran: 17, depth: quick, fingerprint: e161cb74}
      float32: {ran: 28, depth: quick, fingerprint: "723553da"}
      float64: {ran: 16, depth: quick, fingerprint: "19fd4a39"}
    squeeze:
      bool: {ran: 13, depth: quick, fingerprint: ab2710e9}
      int8: {ran: 15, depth: quick, fingerprint: "6ff26fb3"}
      int16: {ran: 13, depth: quick, fingerprint: d26129c5}
      int32: {ran: 15, depth: quick, fingerprint: f27ad4e1}
      int64: {ran: 14, depth: quick, fingerprint: c67ac2bd}
      uint8: {ran: 14, depth: quick, fingerprint: "982c3a93"}
      uint16: {ran: 13, declined: 2, depth: quick, fingerprint: "272502eb"}
      uint32: {ran: 17, depth: quick, fingerprint: "99a96eec"}
      uint64: {ran: 15, depth: quick, fingerprint: "629783e5"}
      float16: {ran: 13, depth: quick, fingerprint: fef543ec}
      bfloat16: {ran: 14, depth: quick, fingerprint: fe822de0}
      float32: {ran: 34, declined: 1, depth: quick, fingerprint: "63a61ddf"}
      float64: {ran: 15, depth: quick, fingerprint: c916cbea}
    stft:
      float32: {ran: 23, declined: 9, depth: quick, fingerprint: "0da36bee"}
      float64: {ran: 13, declined: 4, depth: quick, fingerprint: be26c9d0}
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
      bfloat16: {ran: 13, depth: quick, fingerprint: "1a4b8976"}
      float32: {ran: 45, depth: quick, fingerprint: "0a54b3f5"}
      float64: {ran: 19, depth: quick, fingerprint: a12e2664}
    sum:
      float16: {ran: 17, declined: 10, depth: quick, fingerprint: dc83c97e}
      bfloat16: {ran: 13, declined: 7, depth: quick, fingerprint: "40f74c1a"}
      float32: {ran: 31, declined: 17, depth: quick, fingerprint: f1c042d0}
      float64: {ran: 13, declined: 8, depth: quick, fingerprint: "878f7633"}
    swish:
      float16: {ran: 19, depth: quick, fingerprint: "9b459e14"}
      bfloat16: {ran: 20, depth: quick, fingerprint: "0099ba66"}
      float32: {ran: 29, depth: quick, fingerprint: ba6c420e}
      float64: {ran: 21, depth: quick, fingerprint: "274081d3"}
    tan:
      float16: {ran: 20, depth: quick, fingerprint: "8d66cfee"}
      bfloat16: {ran: 22, depth: quick, fingerprint: "5d336ec9"}
      float32: {ran: 42, depth: quick, fingerprint: "74099ed4"}
      float64: {ran: 20, depth: quick, fingerprint: "5719b305"}
    tanh:
      float16: {ran: 21, depth: quick, fingerprint: "4ef11086"}
      bfloat16: {ran: 23, depth: quick, fingerprint: "1ced547d"}
      float32: {ran: 40, depth: quick, fingerprint: bf0b7399}
      float64: {ran: 24, depth: quick, fingerprint: e07299e9}
    tile:
      bool: {ran: 16, depth: quick, fingerprint: "8b999474"}
      int8: {ran: 16, depth: quick, fingerprint: "32a22396"}
      int16: {ran: 14, depth: quick, fingerprint: "7fb32e00"}
      int32: {ran: 19, depth: quick, fingerprint: "0f730089"}
      int64: {ran: 18, depth: quick, fingerprint: dc516680}
      uint8: {ran: 17, depth: quick, fingerprint: a3e3f8b2}
      uint16: {ran: 6, declined: 12, depth: quick, fingerprint: aa29109a}
      uint32: {ran: 16, depth: quick, fingerprint: dcc1bd76}
      uint64: {ran: 16, depth: quick, fingerprint: "946bcf30"}
      float16: {ran: 16, depth: quick, fingerprint: "7d8fe39a"}
      bfloat16: {ran: 15, depth: quick, fingerprint: c682c458}
      float32: {ran: 39, depth: quick, fingerprint: bf0b70ca}
      float64: {ran: 18, depth: quick, fingerprint: b8930aef}
    top_k:
      int8: {ran: 11, declined: 5, depth: quick, fingerprint: "6c9825d7"}
      int16: {ran: 12, declined: 4, depth: quick, fingerprint: ee88d0bf}
      int32: {ran: 13, declined: 5, depth: quick, fingerprint: "53ccbd73"}
      int64: {ran: 16, declined: 7, depth: quick, fingerprint: bcc10bfe}
      uint8: {ran: 12, declined: 5, depth: quick, fingerprint: "1ce3c114"}
      uint16: {ran: 9, declined: 3, depth: quick, fingerprint: f263725c}
      uint32: {ran: 9, declined: 7, depth: quick, fingerprint: "52439beb"}
      uint64: {ran: 11, declined: 3, depth: quick, fingerprint: fa94fa00}
      float16: {ran: 11, declined: 4, depth: quick, fingerprint: "46a1d056"}
      bfloat16: {ran: 9, declined: 3, depth: quick, fingerprint: "9c8e5329"}
      float32: {ran: 33, declined: 16, depth: quick, fingerprint: e959cf97}
      float64: {ran: 14, declined: 7, depth: quick, fingerprint: "08b21f65"}
    transpose:
      bool: {ran: 15, depth: quick, fingerprint: b03d68b8}
      int8: {ran: 20, depth: quick, fingerprint: b98f2f7f}
      int16: {ran: 17, depth: quick, fingerprint: d4d1bbe9}
      int32: {ran: 19, depth: quick, fingerprint: "92ee9df0"}
      int64: {ran: 15, depth: quick, fingerprint: "7f1218b3"}
      uint8: {ran: 20, depth: quick, fingerprint: "9f76cce7"}
      uint16: {ran: 17, depth: quick, fingerprint: "3cccbe7b"}
      uint32: {ran: 17, depth: quick, fingerprint: "4416aa69"}
      uint64: {ran: 17, depth: quick, fingerprint: "39373500"}
      float16: {ran: 18, depth: quick, fingerprint: e9c34bf5}
      bfloat16: {ran: 16, depth: quick, fingerprint: "2c5686a6"}
      float32: {ran: 41, depth: quick, fingerprint: "248a9ac3"}
      float64: {ran: 15, depth: quick, fingerprint: "9b1fca6d"}
    trilu:
      bool: {ran: 7, declined: 1, depth: quick, fingerprint: "0e1cec12"}
      int8: {ran: 4, declined: 5, depth: quick, fingerprint: d8050673}
      int16: {ran: 4, declined: 5, depth: quick, fingerprint: "606572dc"}
      int32: {ran: 10, declined: 1, depth: quick, fingerprint: fae3ee0b}
      int64: {ran: 6, declined: 9, depth: quick, fingerprint: "5bc4e31b"}
      uint8: {ran: 7, declined: 2, depth: quick, fingerprint: "84ea6356"}
      uint16: {ran: 6, declined: 3, depth: quick, fingerprint: d70006cf}
      uint32: {ran: 4, declined: 8, depth: quick, fingerprint: "95187d43"}
      uint64: {ran: 4, declined: 7, depth: quick, fingerprint: "8475fdfa"}
      float16: {ran: 9, depth: quick, fingerprint: "30d33761"}
      bfloat16: {ran: 4, declined: 5, depth: quick, fingerprint: "755e61d6"}
      float32: {ran: 12, declined: 14, depth: quick, fingerprint: c1b7ce94}
      float64: {ran: 5, declined: 5, depth: quick, fingerprint: "9d4f177c"}
    trunc_div:
      int8: {ran: 14, depth: quick, fingerprint: "97e2db35"}
      int16: {ran: 16, depth: quick, fingerprint: "1e4a5acc"}
      int32: {ran: 15, depth: quick, fingerprint: b8018c73}
      int64: {ran: 18, depth: quick, fingerprint: "4ecf0f71"}
      uint8: {ran: 13, depth: quick, fingerprint: "401a28e8"}
      uint16: {ran: 16, depth: quick, fingerprint: c01a3d38}
      uint32: {ran: 13, depth: quick, fingerprint: "2a11e772"}
      uint64: {ran: 17, depth: quick, fingerprint: "895d2b0a"}
      float16: {ran: 21, depth: quick, fingerprint: d3154dc7}
      bfloat16: {ran: 14, depth: quick, fingerprint: d4739c69}
      float32: {ran: 33, depth: quick, fingerprint: bf73e735}
      float64: {ran: 16, depth: quick, fingerprint: acc55de0}
    unique:
      bool: {ran: 11, declined: 5, depth: quick, fingerprint: "255ae0d4"}
      int8: {ran: 3, declined: 11, depth: quick, fingerprint: "435c766f"}
      int16: {ran: 3, declined: 13, depth: quick, fingerprint: "39fa9d8a"}
      int32: {ran: 14, declined: 8, depth: quick, fingerprint: "27be2b1f"}
      int64: {ran: 3, declined: 17, depth: quick, fingerprint: "8a3ac71e"}
      uint8: {ran: 3, declined: 11, depth: quick, fingerprint: "0ae2adbc"}
      uint16: {ran: 3, declined: 11, depth: quick, fingerprint: "848861d8"}
      uint32: {ran: 3, declined: 9, depth: quick, fingerprint: d7d09e5f}
      uint64: {ran: 5, declined: 9, depth: quick, fingerprint: "025b7d72"}
      float16: {ran: 3, declined: 9, depth: quick, fingerprint: f2c8c768}
      bfloat16: {ran: 3, declined: 9, depth: quick, fingerprint: "2e32dfa4"}
      float32: {ran: 16, declined: 28, depth: quick, fingerprint: a4a7461c}
      float64: {ran: 3, declined: 13, depth: quick, fingerprint: "71d29bfd"}
    unsorted_segment_sum:
      int8: {ran: 13, depth: quick, fingerprint: d8beb86c}
      int16: {ran: 15, depth: quick, fingerprint: "2684141f"}
      int32: {ran: 17, depth: quick, fingerprint: "43dfd16e"}
      int64: {ran: 11, depth: quick, fingerprint: f920193c}
      uint8: {ran: 13, depth: quick, fingerprint: "3c708058"}
      uint16: {ran: 13, depth: quick, fingerprint: "3cfce5a9"}
      uint32: {ran: 13, depth: quick, fingerprint: b6fa15bc}
      uint64: {ran: 11, depth: quick, fingerprint: "7519f1dd"}
      float16: {ran: 11, depth: quick, fingerprint: "826c1818"}
      bfloat16: {ran: 13, depth: quick, fingerprint: "37f93129"}
      float32: {ran: 31, depth: quick, fingerprint: cafc8aaa}
      float64: {ran: 13, depth: quick, fingerprint: e73a5ed6}
    unsqueeze:
      bool: {ran: 7, declined: 4, depth: quick, fingerprint: "240c637d"}
      int8: {ran: 7, declined: 7, depth: quick, fingerprint: fce777aa}
      int16: {ran: 8, declined: 7, depth: quick, fingerprint: aabec49e}
      int32: {ran: 9, declined: 4, depth: quick, fingerprint: ca4279b0}
      int64: {ran: 6, declined: 7, depth: quick, fingerprint: "56c2be6b"}
      uint8: {ran: 7, declined: 6, depth: quick, fingerprint: e4115df8}
      uint16: {ran: 7, declined: 6, depth: quick, fingerprint: "627ed850"}
      uint32: {ran: 7, declined: 6, depth: quick, fingerprint: fe831f29}
      uint64: {ran: 8, declined: 5, depth: quick, fingerprint: "6e8d957a"}
      float16: {ran: 9, declined: 4, depth: quick, fingerprint: "9035e372"}
      bfloat16: {ran: 6, declined: 8, depth: quick, fingerprint: "7a58d5d7"}
      float32: {ran: 8, declined: 12, depth: quick, fingerprint: "983a6951"}
      float64: {ran: 8, declined: 5, depth: quick, fingerprint: "2eb2d75e"}
    where:
      bool: {ran: 14, depth: quick, fingerprint: "7fc1890e"}
      int8: {ran: 14, depth: quick, fingerprint: f7ef0768}
      int16: {ran: 16, depth: quick, fingerprint: f187788e}
      int32: {ran: 16, depth: quick, fingerprint: "4e0e8e5f"}
      int64: {ran: 16, depth: quick, fingerprint: "9d29d493"}
      uint8: {ran: 18, depth: quick, fingerprint: "967bcba6"}
      uint16: {ran: 18, depth: quick, fingerprint: d1f973e8}
      uint32: {ran: 14, depth: quick, fingerprint: "2260d46b"}
      uint64: {ran: 14, depth: quick, fingerprint: ba3f7928}
      float16: {ran: 20, depth: quick, fingerprint: "97dc980f"}
      bfloat16: {ran: 15, depth: quick, fingerprint: "3dcc62cb"}
      float32: {ran: 44, depth: quick, fingerprint: a7a5417f}
      float64: {ran: 18, depth: quick, fingerprint: b8bdb6bb}
    xlog1py:
      float16: {ran: 18, depth: quick, fingerprint: "4cb1f385"}
      bfloat16: {ran: 14, depth: quick, fingerprint: a51189c4}
      float32: {ran: 26, depth: quick, fingerprint: "02c0e369"}
      float64: {ran: 19, depth: quick, fingerprint: e63910bd}
    xlogy:
      float16: {ran: 14, depth: quick, fingerprint: a0b2d07f}
      bfloat16: {ran: 17, depth: quick, fingerprint: cbf08a1b}
      float32: {ran: 28, depth: quick, fingerprint: "0856242e"}
      float64: {ran: 19, depth: quick, fingerprint: "2552b2e2"}
