# Cases for arithmetic with a constant that changes almost nothing.
format: 2
generate:
  - {using: elementwise.near_identity, dtypes: {T: [float32, float64]}, values: [zeros, tiny], weight: 0.6}
