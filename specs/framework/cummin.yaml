format: 2
op: cummin
summary: Gives the least element so far along an axis, and its index.
uses: [ordered_axis]
outputs: {values: T, indices: int64}
bindings:
  torch: cummin
rules:
  formula: {says: "values[i] is the least of x[0] to x[i], and indices[i] is its place.", promised_by: all}
  ties: {says: "Of equal elements, the last so far is named.", promised_by: [], basis: torch does so and does not say.}
cases:
  - {name: a vector, rule: formula, dtype: [float32, int32], inputs: {x: [2, 1, 5, 3]}, expect: {values: [2, 1, 1, 1], indices: [0, 1, 1, 1]}}
  - {name: one value throughout, rule: [ties, infinity], inputs: {x: [inf, inf]}, expect: {values: [inf, inf], indices: [0, 1]}}
