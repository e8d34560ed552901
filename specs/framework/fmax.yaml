format: 2
op: fmax
summary: Takes the larger of each pair of elements, and passes over a NaN.
uses: [function_of_two]
accuracy: exact
bindings:
  torch: fmax
  jax: numpy.fmax
rules:
  formula: {says: y is the larger of a and b., promised_by: all}
  nan: {says: "Where one of the two is NaN, y is the other.", promised_by: all}
  infinity: {promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[3], [-2]], b: [-4, 5]}, expect: [[3, 5], [-2, 5]]}
  - {name: NaN on either side, rule: nan, inputs: {a: [nan, 1, nan], b: [2, nan, nan]}, expect: [2, 1, nan]}
  - {name: infinities, rule: infinity, inputs: {a: [inf, 1], b: [1, -inf]}, expect: [inf, 1]}
