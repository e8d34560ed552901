format: 1
op: cast
summary: Converts each element of x to another dtype.
inputs: {x: T}
outputs: {y: U}
attributes:
  to: {type: dtype, variable: U, required: true}
dtypes:
  T: [all]
  U: [all]
elementwise: true
effort: 3
bindings:
  onnx: {op: Cast, opsets: [11, 13, 19]}
  tensorflow: Cast
  torch: Tensor.to
  jax: lax.convert_element_type
  tfjs: cast
rules:
  formula:
    says: A value that the new dtype holds is kept, and any other in its range becomes one of the two nearest. A bool is 1 or 0.
    promised_by: all
  to-bool:
    says: Zero of either sign becomes false, and every other value true.
    promised_by: all
    basis: ONNX and StableHLO say so. The others take it from NumPy and C, and their own CPU kernels agree.
    when: {to: bool}
  nearest-even:
    says: A float result is the nearest value, rounded once, with a tie going to the even one.
    promised_by: []
    basis: It is IEEE 754's default, but ONNX names a rounding only for the 8-bit floats.
  truncation:
    says: A float becomes an integer by dropping its fraction.
    promised_by: [tensorflow, jax]
    basis: TensorFlow's example turns 1.8 into 1, and StableHLO truncates. ONNX does not say.
  wrapping:
    says: An integer that the new dtype cannot hold keeps its low bits, read as two's complement.
    promised_by: [onnx>=13]
  out-of-range:
    says: A float outside an integer dtype's range becomes the nearest limit, and NaN becomes 0.
    promised_by: []
    basis: ONNX calls it undefined.
  infinity:
    says: Between floats an infinity is kept, and a value too large for a float dtype becomes one.
    promised_by: [onnx>=13]
cases:
  - {name: small whole numbers are kept, rule: formula, dtype: numbers, attributes: {to: float16}, inputs: {x: [0, 1, 127]}, expect: [0, 1, 127]}
  - {name: from bool, rule: formula, dtype: bool, attributes: {to: int8}, inputs: {x: [true, false]}, expect: [1, 0]}
  - {name: int64 to uint64 is exact, rule: formula, dtype: int64, attributes: {to: uint64}, inputs: {x: [9007199254740993]}, expect: [9007199254740993]}
  - {name: fractions and multiples of 256 are true, rule: to-bool, dtype: floats, attributes: {to: bool}, inputs: {x: [0.75, 512, 0, -0.0, 1]}, expect: [true, true, false, false, true]}
  - {name: an integer whose low byte is 0 is true, rule: to-bool, dtype: [int32, uint64], attributes: {to: bool}, inputs: {x: [256, 0]}, expect: [true, false]}
  - name: just above a tie, which a detour through float32 loses
    rule: nearest-even
    dtype: float64
    attributes: {to: float16}
    inputs: {x: [1.0004882821813226]}  # 1 + 2^-11 + 2^-30
    expect: [1.0009765625]
  - {name: ties go to even, rule: nearest-even, dtype: int32, attributes: {to: bfloat16}, inputs: {x: [257, 259]}, expect: [256, 260]}
  - name: an int64 just above a tie, which a detour through float64 loses
    rule: nearest-even
    dtype: int64
    attributes: {to: float32}
    inputs: {x: [1152921573326323713]}  # 2^60 + 2^36 + 1
    expect: [1152921642045800448]
  - {name: towards zero, rule: truncation, attributes: {to: int32}, inputs: {x: [1.75, -1.75, -0.5]}, expect: [1, -1, 0]}
  - {name: high bits are dropped, rule: wrapping, dtype: int16, attributes: {to: int8}, inputs: {x: [200, -129, 256]}, expect: [-56, 127, 0]}
  - {name: past the limits, rule: out-of-range, attributes: {to: uint8}, inputs: {x: [-6, 17.5, 300, nan]}, expect: [0, 17, 255, 0]}
  - {name: too large for float16, rule: infinity, attributes: {to: float16}, inputs: {x: [65519, 65536, -inf]}, expect: [65504, inf, -inf]}
generate:
  - using: elementwise.same_shape
    values: [pointwise, rounding-edges]
  - using: elementwise.long_rows
    values: [ordinary, wide, specials, big-integers, rounding-edges, ties]
