# For Upsample and Resize-10, whose text gives the new lengths and no coordinates.
format: 2
inputs:
  x: T
  scales: {type: float32, static: true}
outputs: {y: T}
attributes:
  mode: {type: string, default: nearest, values: [nearest, linear]}
dtypes:
  T: [float16, float32, float64, integers, bool]
accuracy: composite
effort: 0.5
rules:
  formula:
    says: Each length is multiplied by its scale and floored. In nearest mode, a whole scale repeats each element.
    promised_by: all
    basis: The text gives the lengths, and ONNX's tests of both ops, at their own opsets, repeat the elements.
  coordinates:
    says: >-
      Result i lies at i / scale. It blends the two elements around that, or else is the one below it, or the one above
      where the axis shrinks.
    promised_by: onnxruntime
    basis: ONNX's text has no coordinates. These are the ones that ONNX Runtime keeps for the old opsets.
  length-edge:
    says: A new length comes from exact arithmetic, even where float32 would round it to the next.
    promised_by: []
cases:
  - {name: doubling repeats each element, rule: formula, inputs: {x: [[[[1, 2]]]], scales: [1, 1, 1, 2]}, expect: [[[[1, 1, 2, 2]]]]}
  - {name: halves from the first element, rule: coordinates, attributes: {mode: linear}, inputs: {x: [[[[0, 8]]]], scales: [1, 1, 1, 2]}, expect: [[[[0, 4, 8, 8]]]]}
  - {name: float32's 1.3 is below 1.3, rule: length-edge, inputs: {x: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], scales: [1.3]}, expect: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
generate:
  - {using: resampling.by_scales, attributes: {mode: [nearest, null]}, values: [distinct]}
  - {using: resampling.by_scales, attributes: {mode: [linear]}, dtypes: {T: [floats]}, values: [ordinary, distinct]}
  - {using: resampling.by_scales, size: large, dtypes: {T: [floats]}, values: [ordinary]}
