format: 2
op: masked_fill
summary: Puts one number wherever a mask is true.
uses: [copies]
inputs: {x: T, mask: bool}
outputs: {y: T}
attributes:
  value: {type: float, required: true, values: [0, 3, -.inf, 100]}
dtypes:
  T: [floats, int8, int32, int64, uint8]
elementwise: true
effort: 0.4
bindings:
  torch: masked_fill
rules:
  formula: {says: "y is value where mask is true, and x elsewhere.", promised_by: all}
  broadcast: {says: mask broadcasts to x., promised_by: all}
cases:
  - {name: a mask for each column, rule: [formula, broadcast], dtype: [float32, int64], attributes: {value: 3}, inputs: {x: [[1, 2], [5, 6]], mask: [true, false]}, expect: [[3, 2], [3, 6]]}
  - {name: nothing of a masked element is left, rule: [nan, infinity, signed-zero], attributes: {value: -.inf}, inputs: {x: [nan, inf, -0.0], mask: [true, true, false]}, expect: [-inf, -inf, -0.0]}
generate:
  - {using: elementwise.one_way, dtypes: {T: [floats]}, values: [moved], weight: 2}
  - {using: elementwise.one_way, dtypes: {T: [int8, int32, int64, uint8]}, attributes: {value: [0, 3, 100]}, values: [moved]}
  - {using: elementwise.real_broadcasts, size: large, with: {one_way: true}, attributes: {value: [3]}, values: [noise]}
