# Cases for an op of two operands that takes every pair of values.
format: 1
generate:
  - using: elementwise.broadcasting
    values: [ordinary, distinct, full, any]
    weight: 4
  - using: elementwise.long_rows
    values: [pointwise, neighbours]
    weight: 3
  - using: elementwise.single_operand
    values: [ordinary, specials, full]
    weight: 1.5
  - using: elementwise.every_pair
    weight: 2
