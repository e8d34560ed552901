format: 2
op: trunc_div
summary: Divides one tensor by another, and rounds towards zero.
uses: [two_operands, quotients]
accuracy: rounded
ulps: 2.5
propagation: none
bindings:
  tensorflow: TruncateDiv
  torch: div
rules:
  formula:
    says: y is a / b without its fraction. A float quotient may first be rounded, as loosely as div's.
    promised_by: all
  negative-quotient: {says: A negative quotient is rounded up., promised_by: all}
cases:
  - {name: the fraction is dropped, rule: formula, dtype: numbers, inputs: {a: [7, 2, 9], b: [2, 3, 3]}, expect: [3, 0, 3]}
  - {name: mixed signs, rule: negative-quotient, dtype: [signed, floats], inputs: {a: [-7, 7, -12], b: [2, -2, 3]}, expect: [-3, -3, -4]}
  - {name: a column by a row, rule: broadcast, dtype: [float32, int32], inputs: {a: [[7], [11]], b: [2, 3]}, expect: [[3, 2], [5, 3]]}
