format: 2
op: space_to_batch
summary: Moves blocks of an image into the batch axis.
uses: [copies, moves]
attributes:
  block_shape: {type: ints, required: true, says: One length for each spatial axis. Those follow the batch axis.}
  pads: {type: ints, required: true, says: Zeros before and after each spatial axis in turn.}
bindings:
  tensorflow: SpaceToBatchND
rules:
  formula: {says: "Each place in a block gets its own run of the batch axis, in which the images keep their order.", promised_by: all}
cases:
  - {name: two signals, rule: formula, attributes: {block_shape: [2], pads: [1, 0]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}, expect: [[0, 2], [0, 5], [1, 3], [4, 6]]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {block_shape: [3], pads: [0, 0]}, inputs: {x: [[nan, -inf, -0.0]]}, expect: [[nan], [-inf], [-0.0]]}
generate:
  - {using: framework.space_to_batch, values: [moved]}
  - {using: framework.space_to_batch, size: large, dtypes: {T: [floats]}, values: [noise]}
