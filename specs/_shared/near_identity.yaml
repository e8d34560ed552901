# Cases for arithmetic with a constant that an optimiser may drop, or fold away.
format: 2
generate:
  - {using: elementwise.near_identity, dtypes: {T: [float32, float64]}, values: [zeros, tiny], weight: 0.6}
  - {using: elementwise.special_constant, dtypes: {T: [float32]}, values: [specials], weight: 0.6}
