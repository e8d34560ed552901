format: 2
op: range
summary: Makes a vector of evenly spaced numbers.
inputs:
  start: {type: T, static: true}
  limit: {type: T, static: true}
  delta: {type: T, static: true, says: Not 0.}
outputs: {y: T}
attributes:
  stash_type: {type: dtype, default: float32, values: [float32], says: The precision in which a 16-bit range is computed.}
dtypes:
  T: [int16, int32, int64, floats]
accuracy: accumulation
effort: 1.5
bindings:
  onnx: {op: Range, opsets: [11, 27]}
  tensorflow: Range
  torch: arange
  jax: numpy.arange
  tfjs: range
rules:
  formula:
    says: y[i] is start + i * delta, and y has ceil((limit - start) / delta) elements, or none if that is negative.
    promised_by: all
    basis: ONNX's function body adds delta once for each element, so the bound grows with i.
  descending:
    says: A negative delta counts down towards limit.
    promised_by: all
  empty:
    says: A limit at or behind start gives no elements.
    promised_by: [onnx, jax]
    basis: TensorFlow and torch refuse a limit behind start, and tfjs does not say.
  stash:
    says: A 16-bit range is counted and computed in stash_type, and only then rounded.
    promised_by: [onnx]
    basis: The others name no precision, and TensorFlow works in the dtype itself.
    when: {dtype: [float16, bfloat16]}
  close-count:
    says: Where the quotient is within rounding of a whole number, the exact quotient settles the count.
    promised_by: []
    basis: ONNX's function body divides in float32, and torch and JAX warn of the rounding.
  wide-span:
    says: The formula holds even where limit - start does not fit the dtype.
    promised_by: [tensorflow, torch, jax, tfjs]
    basis: ONNX's function body subtracts in the dtype.
cases:
  - {name: the limit is left out, rule: formula, dtype: [int16, int32, int64, floats], inputs: {start: 1, limit: 7, delta: 2}, expect: [1, 3, 5]}
  - {name: the count is rounded up, rule: formula, dtype: floats, inputs: {start: -0.5, limit: 0.625, delta: 0.5}, expect: [-0.5, 0, 0.5]}
  - {name: int64 past 2^53, rule: wide-integers, dtype: int64, inputs: {start: 9007199254740993, limit: 9007199254740995, delta: 1}, expect: [9007199254740993, 9007199254740994]}
  - {name: counting down, rule: descending, dtype: [int32, float32], inputs: {start: 5, limit: -2, delta: -3}, expect: [5, 2, -1]}
  - {name: a limit behind start, rule: empty, dtype: [int64, float32], inputs: {start: 5, limit: 2, delta: 1}, expect: []}
  - {name: steps below the spacing of float16, rule: stash, dtype: float16, inputs: {start: 2048, limit: 2052, delta: 1}, expect: [2048, 2048, 2050, 2052]}
  - {name: a limit just past an element, rule: close-count, dtype: int64, inputs: {start: 0, limit: 33554433, delta: 33554432}, expect: [0, 33554432]}
  - {name: across most of int16, rule: wide-span, dtype: int16, inputs: {start: -30000, limit: 30000, delta: 25000}, expect: [-30000, -5000, 20000]}
generate:
  - {using: creation.ranges}
  - {using: creation.ranges, with: {wide: true}, dtypes: {T: [int64]}, weight: 0.2}
  - {using: creation.long_range, size: large}
