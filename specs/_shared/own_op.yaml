# What an op whose inputs have named axes may leave out. It gets this part without naming it.
format: 2
summary: An op of your own.
outputs: {y: T}
dtypes:
  T: [float32, float16, bfloat16]
accuracy: composite
effort: 0.6
rules:
  formula: {says: The outputs are those of the op's reference., promised_by: all}
generate:
  - {using: named_axes.shapes, values: [ordinary, unit, positive, zeros]}
  - {using: named_axes.shapes, size: large, values: [ordinary, unit], weight: 2}
