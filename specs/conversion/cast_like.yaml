format: 2
op: cast_like
summary: Converts each element of x to the dtype of another tensor.
uses: [ieee_754, casts]
inputs:
  x: T
  target: {type: U, says: Only its dtype matters.}
propagation: none
bindings:
  onnx: {op: CastLike, opsets: [15, 19, 21, 23, 24]}
  torch: Tensor.type_as
cases:
  - {name: the target's shape and values play no part, rule: formula, types: {U: int16}, inputs: {x: [3, -200], target: [[7], [8], [9]]}, expect: [3, -200]}
  - {name: a fraction is true, rule: to-bool, types: {U: bool}, inputs: {x: [0.25, -0.0], target: false}, expect: [true, false]}
  - {name: ties go to even, rule: nearest-even, types: {U: float16}, inputs: {x: [2049, 2051], target: 0}, expect: [2048, 2052]}
  - {name: towards zero, rule: truncation, types: {U: int64}, inputs: {x: [2.5, -2.5], target: 0}, expect: [2, -2]}
  - {name: the low byte, rule: wrapping, dtype: int32, types: {U: uint8}, inputs: {x: [-1, 513], target: 0}, expect: [255, 1]}
  - {name: past the limit, rule: out-of-range, types: {U: int8}, inputs: {x: [1000], target: 0}, expect: [127]}
  - {name: too large for float32, rule: infinity, dtype: float64, types: {U: float32}, inputs: {x: [-1e300], target: 0}, expect: [-inf]}
  - {name: NaN stays, rule: nan, types: {U: float64}, inputs: {x: [nan, 1], target: 0}, expect: [nan, 1]}
  - {name: float8 ties go to even, rule: float8-rounding, types: {U: float8_e5m2}, inputs: {x: [9, 11], target: 0}, expect: [8, 12]}
  - {name: without saturate, rule: float8-range, types: {U: float8_e5m2}, attributes: {saturate: false}, inputs: {x: [70000], target: 0}, expect: [inf]}
  - {name: an infinity saturates, rule: fnuz-infinity, opset: 24, types: {U: float8_e5m2fnuz}, inputs: {x: [-inf], target: 0}, expect: [-57344]}
  - {name: float4 ends at 6, rule: float4-range, types: {U: float4_e2m1fn}, inputs: {x: [inf], target: 0}, expect: [6]}
  - {name: down, rule: round-mode, types: {U: float8_e8m0fnu}, attributes: {round_mode: down}, inputs: {x: [15, 0.75], target: 1}, expect: [8, 0.5]}
  - {name: an infinity becomes 2^127, rule: e8m0-range, types: {U: float8_e8m0fnu}, inputs: {x: [inf], target: 1}, expect: [1.7014118346046923e38]}
  - {name: up without saturate, rule: e8m0-range-untabled, types: {U: float8_e8m0fnu}, attributes: {saturate: false}, inputs: {x: [inf], target: 1}, expect: [nan]}
  - {name: just past the range, rule: float8-range, types: {U: float8_e5m2}, attributes: {saturate: false}, inputs: {x: [62000], target: 0}, expect: [inf]}
effort: 0.8
generate:
  - using: conversion.values
    values: {x: [ordinary, large, wide, specials, big-integers, rounding-edges]}
    dtypes: {T: [all], U: [all]}
    opsets: [15, 19]
  - using: conversion.values
    values: {x: [ordinary, wide, specials]}
    dtypes: {T: [float32, float16, int32, float8, float8_e8m0fnu, float4_e2m1fn, int4, uint4]}
    weight: 0.5
  - using: conversion.values
    values: {x: [wide, specials]}
    dtypes: {T: [floats], U: [float8, float8_e8m0fnu, float4_e2m1fn, int4, uint4]}
    weight: 0.7
  - using: conversion.values
    values: {x: [positive, specials]}
    dtypes: {T: [float32, float16], U: [float8_e8m0fnu]}
    weight: 0.2
