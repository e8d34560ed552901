format: 2
op: true_div
summary: Divides integers, and gives the quotient as a float32.
uses: [two_operands]
outputs: {y: float32}
dtypes:
  T: [int8, int16, int32, int64, uint8]
accuracy: rounded
ulps: 4
effort: 0.3
propagation: none
bindings:
  torch: true_divide
rules:
  formula: {says: "a and b become float32, and y is their quotient, with its fraction.", promised_by: all}
  infinity: {says: A number other than 0 over 0 is an infinity., promised_by: all}
cases:
  - {name: the fraction is kept, rule: formula, dtype: [int32, int64, uint8], inputs: {a: [7, 1], b: [2, 4]}, expect: [3.5, 0.25]}
  - {name: a column by a row, rule: broadcast, inputs: {a: [[1], [-3]], b: [2, 4]}, expect: [[0.5, 0.25], [-1.5, -0.75]]}
  - {name: division by zero, rule: infinity, inputs: {a: [1, -1], b: [0, 0]}, expect: [inf, -inf]}
generate:
  - {using: elementwise.broadcasting, values: [ordinary, nonzero, full], weight: 3}
  - {using: elementwise.every_pair}
  - {using: elementwise.real_broadcasts, size: large, dtypes: {T: [int32]}, values: [nonzero]}
