format: 2
op: fmin
summary: Takes the smaller of each pair of elements, and passes over a NaN.
uses: [function_of_two]
accuracy: exact
bindings:
  torch: fmin
  jax: numpy.fmin
rules:
  formula: {says: y is the smaller of a and b., promised_by: all}
  nan: {says: "Where one of the two is NaN, y is the other.", promised_by: all}
  infinity: {promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[3], [-2]], b: [-4, 5]}, expect: [[-4, 3], [-4, -2]]}
  - {name: NaN on either side, rule: nan, inputs: {a: [nan, 1, nan], b: [2, nan, nan]}, expect: [2, 1, nan]}
  - {name: infinities, rule: infinity, inputs: {a: [inf, 1], b: [1, -inf]}, expect: [1, -inf]}
