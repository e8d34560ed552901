# For windows that are sums of cosines over a period D.
format: 2
inputs:
  size: {type: I, static: true, says: A positive scalar.}
outputs: {y: T}
attributes:
  periodic: {type: bool, default: true}
  output_datatype: {type: dtype, default: float32, variable: T}
dtypes:
  T: [numbers]
  I: [int32, int64]
accuracy: composite
effort: 0.6
rules:
  periodic:
    says: D is size for a periodic window, of odd size as of even, and size - 1 for a symmetric one.
    promised_by: [onnx, torch]
    basis: TensorFlow does not define the word.
    when: {periodic: true}
  integer-output:
    says: For an integer dtype, the values are truncated as by a cast.
    promised_by: all
  double-precision:
    promised_by: [tensorflow, torch, jax]
    values_only: true
    basis: ONNX's function body computes in float32, and then casts.
generate:
  - {using: signal.window, dtypes: {T: [floats]}, weight: 3}
  - {using: signal.window, dtypes: {T: [integers]}}
  - {using: signal.window, size: large, dtypes: {T: [floats]}}
