format: 2
op: eye_like
summary: Makes a matrix shaped like x, with ones on one diagonal and zeros elsewhere.
inputs:
  x: {type: T, says: A matrix. Its values do not matter.}
outputs: {y: U}
attributes:
  dtype: {type: dtype, variable: U}
  k: {type: int, default: 0}
dtypes:
  T: [all]
  U: [all]
propagation: monotone
bindings:
  onnx: {op: EyeLike, opsets: [11, 22]}
  tensorflow: MatrixDiagV3
  torch: eye
  jax: numpy.eye
  tfjs: eye
rules:
  formula:
    says: y is 1 where the row equals the column, and 0 elsewhere. It has the dtype of x.
    promised_by: all
  own-dtype:
    says: With dtype, y has that one instead.
    promised_by: all
  diagonal:
    says: With k, the ones are where the column is the row plus k.
    promised_by: all
    when: {k: {not: 0}}
  far-diagonal:
    says: A diagonal outside the matrix leaves it all zeros.
    promised_by: all
cases:
  - {name: a wide matrix, rule: formula, dtype: all, inputs: {x: [[0, 1, 1], [1, 1, 1]]}, expect: [[1, 0, 0], [0, 1, 0]]}
  - {name: integers from floats, rule: own-dtype, attributes: {dtype: int64}, inputs: {x: [[nan], [5]]}, expect: [[1], [0]]}
  - {name: above the diagonal, rule: diagonal, attributes: {k: 1}, inputs: {x: [[5, 5, 5], [5, 5, 5]]}, expect: [[0, 1, 0], [0, 0, 1]]}
  - {name: below the diagonal, rule: diagonal, attributes: {k: -1}, inputs: {x: [[5, 5], [5, 5]]}, expect: [[0, 0], [1, 0]]}
  - {name: just past the corner, rule: far-diagonal, attributes: {k: 2}, inputs: {x: [[5, 5], [5, 5]]}, expect: [[0, 0], [0, 0]]}
generate:
  - {using: creation.eye_like}
  - {using: creation.eye_like, with: {wide: true}, dtypes: {T: [float32, int64], U: [float32, int64]}, weight: 0.2}
  - {using: creation.large_eye, values: [noise], size: large}
