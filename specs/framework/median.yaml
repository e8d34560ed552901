format: 2
op: median
summary: The middle element along an axis.
uses: [ordered_axis]
outputs: {y: T}
bindings:
  torch: median
rules:
  formula: {says: y is the element that sorting would put in the middle., promised_by: all}
  even-length: {says: "Of two middle elements, y is the lower one, and not their mean.", promised_by: all}
  nan:
    says: A slice that holds a NaN gives NaN.
    promised_by: [torch]
    basis: torch's page on nanmedian says that median always returns NaN then.
cases:
  - {name: each column, rule: formula, dtype: [float32, int32], attributes: {axis: 0}, inputs: {x: [[9, 1], [2, 7], [4, 8]]}, expect: [4, 7]}
  - {name: two in the middle, rule: even-length, inputs: {x: [9, 1, 4, 0]}, expect: 1}
  - {name: mostly infinite, rule: infinity, inputs: {x: [inf, 1, inf]}, expect: inf}
  - {name: one NaN, rule: nan, inputs: {x: [1, nan, 3]}, expect: nan}
