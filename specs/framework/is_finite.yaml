format: 2
op: is_finite
summary: Tells whether each element is finite.
uses: [one_operand]
outputs: {y: bool}
effort: 0.3
propagation: none
bindings:
  tensorflow: IsFinite
  torch: isfinite
  jax: numpy.isfinite
rules:
  formula: {says: y is true for every number., promised_by: all}
  nan: {says: NaN is not finite., promised_by: all}
  infinity: {says: Neither infinity is finite., promised_by: all}
cases:
  - {name: each kind of value, rule: [formula, nan, infinity], inputs: {x: [0, 3.4028235e+38, nan, inf, -inf]}, expect: [1, 1, 0, 0, 0]}
