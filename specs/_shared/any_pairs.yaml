# Cases for an op of two operands that takes every pair of values.
format: 1
generate:
  - using: elementwise.broadcasting
    values: [ordinary, distinct, full, any]
    weight: 4
  - using: elementwise.long_rows
    values: [pointwise, neighbours]
    weight: 3
  # Graph optimisers rewrite an op whose operand is one of these constants.
  - using: elementwise.broadcasting
    values: {a: [ordinary, specials, full], b: [{among: [0]}, {among: [1]}, {among: [-1]}, {among: [2]}]}
