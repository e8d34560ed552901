format: 2
op: squared_difference
summary: Squares the difference of each pair of elements.
uses: [function_of_two]
bindings:
  tensorflow: SquaredDifference
rules:
  formula: {says: y is (a - b) * (a - b)., promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[1], [-3]], b: [2, 4]}, expect: [[1, 9], [25, 49]]}
