# For pools that choose their windows to give a certain size.
format: 2
inputs:
  x: {type: T, says: "(N, C, D1, ...), with 1 to 3 spatial axes."}
outputs: {y: T}
attributes:
  output_size: {type: ints, required: true}
dtypes:
  T: [floats]
effort: 0.5
rules:
  uneven-windows:
    says: Of n windows over a length L, window i runs from floor(i * L / n) up to ceil((i + 1) * L / n), so they may overlap.
    promised_by: all
    basis: The text gives only the shape. ATen's AdaptivePooling.h defines the windows for all of torch's own kernels.
generate:
  - {using: framework.adaptive, values: [ordinary, positive, negative, distinct]}
  - {using: framework.adaptive, size: large, values: [positive]}
