format: 2
op: mirror_pad
summary: Pads a tensor with its mirror image.
uses: [copies, moves]
attributes:
  pads: {type: ints, required: true, says: Before and after for each axis in turn.}
  mode: {type: string, required: true, values: [symmetric, reflect]}
bindings:
  tensorflow: MirrorPad
  jax: numpy.pad
rules:
  formula: {says: "With reflect, the image starts from the element next to the edge.", promised_by: all}
  symmetric: {says: "With symmetric, it starts from the edge itself.", promised_by: all, when: {mode: symmetric}}
cases:
  - {name: the edge is not repeated, rule: formula, attributes: {pads: [2, 1], mode: reflect}, inputs: {x: [1, 2, 3]}, expect: [3, 2, 1, 2, 3, 2]}
  - {name: the edge is repeated, rule: symmetric, attributes: {pads: [3, 1], mode: symmetric}, inputs: {x: [1, 2, 3]}, expect: [3, 2, 1, 1, 2, 3, 3]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {pads: [0, 1], mode: symmetric}, inputs: {x: [nan, -inf, -0.0]}, expect: [nan, -inf, -0.0, -0.0]}
generate:
  - {using: framework.mirror_pad, values: [moved]}
  - {using: framework.mirror_pad, size: large, dtypes: {T: [floats]}, values: [noise]}
