format: 2
op: is_close
summary: Tells whether each element of a is near that of b.
uses: [function_of_two]
outputs: {y: bool}
attributes:
  rtol: {type: float, default: 1e-5, values: [1e-5, 0.25, 0]}
  atol: {type: float, default: 1e-8, values: [1e-8, 0.5, 0]}
  equal_nan: {type: bool, default: false}
accuracy: exact
propagation: none
bindings:
  torch: isclose
  jax: numpy.isclose
rules:
  formula: {says: "y is true where |a - b| <= atol + rtol * |b|. Where rounding decides, either answer is right.", promised_by: all}
  nan: {says: "NaN is near nothing, but with equal_nan it is near NaN.", promised_by: all}
  infinity: {says: An infinity is near only itself., promised_by: all}
cases:
  - {name: only b scales the tolerance, rule: [formula, broadcast], attributes: {rtol: 0.25, atol: 0}, inputs: {a: [[7], [9]], b: [7, 9]}, expect: [[1, 1], [0, 1]]}
  - {name: NaN, rule: nan, attributes: {equal_nan: true}, inputs: {a: [nan, nan], b: [nan, 1]}, expect: [1, 0]}
  - {name: infinities, rule: infinity, inputs: {a: [inf, inf, 1], b: [inf, -inf, inf]}, expect: [1, 0, 0]}
