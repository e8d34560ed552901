format: 2
op: hardmax
summary: Marks the largest element along an axis.
uses: [scores, axis-from-back]
effort: 0.6
propagation: none
bindings:
  onnx: {op: Hardmax, opsets: [11, 13], legacy_below: 13}
rules:
  formula:
    says: y is 1 at the largest element along the axis, and 0 elsewhere.
    promised_by: all
  first-tie:
    says: Of equal largest elements, only the first is marked.
    promised_by: all
  infinity:
    says: An infinity is marked like any other largest element, even -inf.
    promised_by: all
  nan:
    says: The first NaN counts as the largest element.
    promised_by: []
cases:
  - {name: each row, rule: formula, dtype: floats, inputs: {x: [[1, 4, 2], [-3, -5, -4]]}, expect: [[0, 1, 0], [1, 0, 0]]}
  - {name: each column, rule: negative-axis, attributes: {axis: -2}, inputs: {x: [[1, 4], [2, 3]]}, expect: [[0, 1], [1, 0]]}
  - {name: two axes as one, rule: flattened, opset: 11, inputs: {x: [[[1, 2], [4, 3]]]}, expect: [[[0, 0], [1, 0]]]}
  - {name: a tie, rule: first-tie, inputs: {x: [1, 5, 5]}, expect: [0, 1, 0]}
  - {name: only -inf, rule: infinity, inputs: {x: [[-inf], [2]]}, expect: [[1], [1]]}
  - {name: a NaN among numbers, rule: nan, inputs: {x: [1, nan, 3]}, expect: [0, 1, 0]}
generate:
  - {using: reduction.along_axis, values: [any, repeated, near-one, {among: [-inf]}], weight: 4}
  - {using: reduction.along_axis, with: {spikes: true}}
  - {using: reduction.along_long_axis, size: large, weight: 1.5, with: {needles: largest}}
