# For the variance and its root.
format: 2
outputs: {y: T}
attributes:
  correction: {type: int, default: 1, values: [1, 0, 2]}
dtypes:
  T: [floats]
accuracy: composite
rules:
  correction: {says: The sum of squares is divided by the number of elements less correction., promised_by: all, when: {correction: {not: 0}}}
  centred-variance:
    says: A mean that is far larger than the spread costs no more digits than subtracting it does.
    promised_by: all
    basis: Both formulas square the deviations from the mean.
generate:
  - {using: framework.spread, values: [ordinary, noise], weight: 3}
  - {using: framework.spread, dtypes: {T: [float32, float64]}, values: [{between: [1000, 1010]}, positive]}
  - {using: framework.long_reduction, size: large, with: {needles: squares}}
