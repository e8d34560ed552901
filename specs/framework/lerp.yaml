format: 2
op: lerp
summary: Interpolates between two tensors.
inputs: {start: T, end: T, weight: T}
outputs: {y: T}
dtypes:
  T: [floats]
accuracy: composite
elementwise: true
effort: 0.4
bindings:
  torch: lerp
rules:
  formula: {says: "y is start + weight * (end - start), for a weight of any size.", promised_by: all}
  broadcast: {promised_by: all}
cases:
  - {name: inside and beyond the ends, rule: [formula, broadcast], inputs: {start: [2], end: [6], weight: [0, 0.25, 1, 2]}, expect: [2, 3, 6, 10]}
generate:
  - {using: elementwise.broadcasting, values: {start: [ordinary, large], end: [ordinary, positive], weight: [unit, probability, ordinary]}, weight: 3}
  - {using: elementwise.long_rows, values: [{mixed: [ordinary, any]}]}
  - {using: elementwise.real_broadcasts, size: large, values: [positive]}
