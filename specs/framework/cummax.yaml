format: 2
op: cummax
summary: Gives the largest element so far along an axis, and its index.
uses: [ordered_axis]
outputs: {values: T, indices: int64}
bindings:
  torch: cummax
rules:
  formula: {says: "values[i] is the largest of x[0] to x[i], and indices[i] is its place.", promised_by: all}
  ties: {says: "Of equal elements, the last so far is named.", promised_by: [], basis: torch does so and does not say.}
cases:
  - {name: a vector, rule: formula, dtype: [float32, int32], inputs: {x: [2, 1, 5, 3]}, expect: {values: [2, 2, 5, 5], indices: [0, 0, 2, 2]}}
  - {name: one value throughout, rule: [ties, infinity], inputs: {x: [-inf, -inf]}, expect: {values: [-inf, -inf], indices: [0, 1]}}
