format: 2
op: nan_to_num
summary: Replaces NaN and the infinities with numbers.
uses: [one_operand]
attributes:
  nan: {type: float, default: 0, values: [0, -2.5]}
  posinf: {type: float, values: [100, 0]}
  neginf: {type: float, values: [-7, 0]}
effort: 0.4
propagation: none
bindings:
  torch: nan_to_num
  jax: numpy.nan_to_num
rules:
  formula: {says: A finite element stays., promised_by: all}
  nan: {says: NaN becomes nan., promised_by: all}
  infinity: {says: "+inf becomes posinf and -inf neginf, or without those the dtype's largest and least finite value.", promised_by: all}
cases:
  - {name: the defaults, rule: [formula, nan, infinity], dtype: float16, inputs: {x: [3, nan, inf, -inf]}, expect: [3, 0, 65504, -65504]}
  - {name: 0 is a value like any other, rule: infinity, attributes: {nan: -2.5, posinf: 0}, inputs: {x: [nan, inf, -inf]}, expect: [-2.5, 0, -3.4028235e+38]}
