format: 2
op: mod
summary: The remainder of dividing one tensor by another.
uses: [two_operands]
attributes:
  fmod: {type: bool, default: false, says: Truncate the quotient instead of flooring it. Floats need it before opset 28.}
effort: 1
propagation: none
bindings:
  onnx: {op: Mod, opsets: [11, 13, 28]}
  tensorflow: FloorMod
  torch: remainder
  jax: numpy.remainder
  tfjs: mod
rules:
  formula:
    says: y is a - n * b, where n is a / b rounded to a whole number. An integer divisor is not 0.
    promised_by: all
  sign-of-divisor:
    says: Without fmod, n is rounded down, so y has b's sign. A float y that would round to b may be 0.
    promised_by: all
  sign-of-dividend:
    says: With fmod, n is rounded towards zero, so y has a's sign.
    promised_by: all
  exact-remainder:
    says: The remainder is exact even where the quotient, or its product with b, would round.
    promised_by: [tensorflow, torch, jax]
    basis: They cite C and Python. So does ONNX before Mod-28, and there the formula covers this. Mod-28 and tfjs give
      only a formula, which may be computed in the dtype.
  huge-quotient:
    says: The remainder is finite even where a / b is too large for the dtype.
    promised_by: all
  integer-fmod:
    says: fmod applies to integers at opsets 13 to 27 too.
    promised_by: [tensorflow, torch, jax]
    basis: Mod-13 keeps fmod for floats, though Mod-10 and Mod-28 do not.
  minimum-by-minus-one:
    says: The lowest integer divided by -1 leaves 0, although the quotient does not fit.
    promised_by: [onnx, tensorflow, torch, tfjs]
    basis: JAX calls it implementation defined.
  nan:
    says: A NaN operand, an infinite dividend or a zero divisor gives NaN.
    promised_by: [onnx>=13, torch]
    basis: torch cites C and Python, and names the zero divisor.
  infinity:
    says: An infinite divisor leaves a finite a as it is, except that without fmod opposite signs give b.
    promised_by: [onnx>=13, torch]
  signed-zero:
    says: >-
      A zero has a's sign with fmod and b's without. With fmod, -0 by a positive b may give either zero.
      From opset 28, an a other than 0 may leave +0.
    promised_by: [onnx>=13]
    basis: Mod-28 asks for the sign, but its formula subtracts equal numbers, which gives +0.
cases:
  - {name: positive integers, rule: formula, dtype: integers, inputs: {a: [7, 2, 9], b: [2, 3, 3]}, expect: [1, 2, 0]}
  - name: floored integers
    rule: sign-of-divisor
    dtype: signed
    inputs: {a: [-7, 7, -7, -6], b: [3, -3, -3, 3]}
    expect: [2, -2, -1, 0]
  - name: floored floats
    rule: sign-of-divisor
    dtype: floats
    opset: 28
    inputs: {a: [-7.5, 7.5], b: [2, -2]}
    expect: [0.5, -0.5]
  - name: truncated floats
    rule: sign-of-dividend
    dtype: floats
    attributes: {fmod: 1}
    inputs: {a: [-7.5, 7.5], b: [2, -2]}
    expect: [-1.5, 1.5]
  - name: truncated integers
    rule: [sign-of-dividend, integer-fmod]
    dtype: signed
    opset: 13
    attributes: {fmod: 1}
    inputs: {a: [-7, 7], b: [3, -3]}
    expect: [-1, 1]
  - name: a column by a row
    rule: broadcast
    dtype: int32
    inputs: {a: [[7], [11]], b: [2, 4, 5]}
    expect: [[1, 3, 2], [1, 3, 1]]
  - name: truncated int64 keeps its low bits
    rule: wide-integers
    dtype: int64
    opset: [11, 28]
    attributes: {fmod: 1}
    inputs: {a: [9007199254740993], b: [10]}
    expect: [3]
  - name: the lowest int32 by -1
    rule: minimum-by-minus-one
    dtype: int32
    inputs: {a: [-2147483648, 17], b: [-1, 5]}
    expect: [0, 2]
  - name: a quotient that float32 would round
    rule: exact-remainder
    opset: 28
    inputs: {a: [1073741824], b: [7]}
    expect: [1]
  # 2^120 by 3 * 2^-20. An even power of 2 leaves 1 when divided by 3, so this leaves 2^-20.
  - name: a quotient that overflows, in a vector body and its tail
    rule: huge-quotient
    attributes: {fmod: 1}
    inputs:
      a: [&a 1.329227995784916e+36, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
      b: [&b 2.86102294921875e-06, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
    expect: [&y 9.5367431640625e-07, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y, *y]
  - name: no remainder exists
    rule: nan
    attributes: {fmod: 1}
    inputs: {a: [inf, 1, nan, 1], b: [2, 0, 2, nan]}
    expect: [nan, nan, nan, nan]
  - name: truncated by infinity
    rule: infinity
    attributes: {fmod: 1}
    inputs: {a: [3, -3], b: [inf, inf]}
    expect: [3, -3]
  - {name: floored by infinity, rule: infinity, opset: 28, inputs: {a: [3, -3], b: [inf, inf]}, expect: [3, inf]}
  - name: a truncated zero
    rule: signed-zero
    attributes: {fmod: 1}
    inputs: {a: [-4, 4], b: [2, -2]}
    expect: [-0.0, 0]
  - {name: a floored zero, rule: signed-zero, opset: 28, inputs: {a: [-0.0, 0], b: [2, -2]}, expect: [0, -0.0]}
generate:
  - using: elementwise.broadcasting
    dtypes: {T: floats}
    attributes: {fmod: [1]}
    values: [ordinary, distinct, nonzero, any]
    weight: 3
  - using: elementwise.long_rows
    dtypes: {T: floats}
    attributes: {fmod: [1]}
    values: [pointwise]
    weight: 2
  - using: arithmetic.near_multiples
    dtypes: {T: floats}
    attributes: {fmod: [1]}
  - using: elementwise.broadcasting
    dtypes: {T: floats}
    opsets: 28
    attributes: {fmod: [0, null]}
    values: [ordinary, whole, nonzero, pointwise]
    weight: 2
  - using: elementwise.long_rows
    dtypes: {T: floats}
    opsets: 28
    attributes: {fmod: [0]}
    values: [pointwise]
    weight: 1.5
  - using: arithmetic.integer_division
    dtypes: {T: integers}
    values: [ordinary, full, wide, limits, big-integers]
    weight: 4
  - using: arithmetic.near_multiples
    dtypes: {T: integers}
    weight: 2.5
  - using: elementwise.broadcasting
    dtypes: {T: integers}
    values: {a: [ordinary, large], b: [nonzero, {among: [1]}, {among: [-1]}, {among: [2, 4, 8]}]}
    weight: 1.5
  - using: elementwise.same_shape
    dtypes: {T: signed}
    opsets: [11, 28]
    values: {a: [limits], b: [{among: [-1]}]}
    weight: 0.4
  - using: elementwise.same_shape
    dtypes: {T: signed}
    opsets: 13
    attributes: {fmod: [0]}
    values: {a: [limits], b: [{among: [-1]}]}
    weight: 0.2
  - using: elementwise.every_pair
    dtypes: {T: floats}
    attributes: {fmod: [1]}
  - using: elementwise.every_pair
    dtypes: {T: floats}
    opsets: 28
    attributes: {fmod: [0]}
    weight: 0.5
  - using: elementwise.empty_broadcasts
    values: [positive]
    weight: 1.3
    attributes: {fmod: [1]}
    dtypes: {T: floats}
  - using: elementwise.empty_broadcasts
    dtypes: {T: integers}
    values: [positive]
  - using: elementwise.wide_scalars
    dtypes: {T: [int64, uint64]}
  - using: elementwise.real_broadcasts
    size: large
    dtypes: {T: floats}
    attributes: {fmod: [1]}
    values: {a: [large], b: [nonzero]}
  - using: elementwise.real_broadcasts
    size: large
    dtypes: {T: integers}
    attributes: {fmod: [null]}
    values: {a: [large], b: [nonzero]}
