format: 2
op: div_no_nan
summary: Divides one tensor by another, and gives 0 where the divisor is 0.
uses: [function_of_two]
accuracy: rounded
ulps: 2.5
propagation: none
bindings:
  tensorflow: DivNoNan
rules:
  formula: {says: y is a / b., promised_by: all}
  zero-divisor: {says: "Where b is 0, y is 0, whatever a is.", promised_by: all}
cases:
  - {name: a column by a row, rule: [formula, broadcast], inputs: {a: [[1], [-3]], b: [2, 4]}, expect: [[0.5, 0.25], [-1.5, -0.75]]}
  - {name: anything over 0, rule: zero-divisor, inputs: {a: [1, 0, inf], b: [0, 0, 0]}, expect: [0, 0, 0]}
