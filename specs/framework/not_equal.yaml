format: 2
op: not_equal
summary: Tells whether each pair of elements differs.
uses: [two_operands, any_pairs]
outputs: {y: bool}
dtypes:
  T: [numbers, bool]
effort: 0.4
propagation: none
bindings:
  tensorflow: NotEqual
  torch: ne
  jax: numpy.not_equal
rules:
  formula: {says: y is true where a and b differ. The two zeros are equal., promised_by: all}
  nan: {says: "NaN differs from everything, itself too.", promised_by: all, basis: "IEEE 754 defines this comparison, and the standards name its types."}
  infinity: {promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], dtype: [float32, int32], inputs: {a: [[3], [2]], b: [2, 3]}, expect: [[1, 0], [0, 1]]}
  - {name: NaN, rule: nan, inputs: {a: [nan, nan], b: [nan, 1]}, expect: [1, 1]}
  - {name: infinities, rule: infinity, inputs: {a: [inf, inf], b: [inf, -inf]}, expect: [0, 1]}
