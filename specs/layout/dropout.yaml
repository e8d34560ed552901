format: 2
op: dropout
summary: Copies x outside training. In training it zeroes a random share of x and scales up the rest.
uses: [copies]
inputs:
  x: T
  ratio: {type: R, optional: true, static: true, says: The share to drop. 0.5 without it.}
  training_mode: {type: bool, optional: true, static: true, says: False without it.}
outputs:
  y: T
  mask: {type: M, optional: true, says: Which elements were kept. It has the dtype of x before opset 10.}
attributes:
  seed: {type: int, values: [7]}
dtypes:
  T: [floats]
  R: [floats]
  M: [bool, float16, float32, float64]
effort: 0.3
propagation: monotone
bindings:
  onnx: {op: Dropout, opsets: [9, 11, 12, 13, 22], legacy_below: 10}
  torch: native_dropout
rules:
  formula:
    says: Outside training y is x, whatever the ratio. In training each element is 0 or x / (1 - ratio), and no case is generated for that.
    promised_by: all
  zero-ratio:
    says: In training, a ratio of 0 drops nothing and scales nothing.
    promised_by: all
  mask:
    says: When nothing is dropped, mask is all ones.
    promised_by: [onnx>=12]
    basis: Dropout-7 and Dropout-10 do not say what mask holds outside training, and torch does not document it. Dropout-7's text makes mask bool, and its signature a float.
cases:
  - {name: the ratio is ignored, rule: formula, dtype: floats, types: {R: float32, M: bool}, inputs: {x: [1, -2], ratio: 0.75}, expect: [1, -2]}
  - {name: training with nothing to drop, rule: zero-ratio, types: {M: bool}, inputs: {x: [1, -2], ratio: 0, training_mode: true}, expect: [1, -2]}
  - {name: a zero of x is kept too, rule: mask, types: {M: bool}, inputs: {x: [0, 3]}, expect: {y: [0, 3], mask: [true, true]}}
  - {name: a float mask, rule: mask, opset: 9, inputs: {x: [0, 3], ratio: 0.5}, expect: {y: [0, 3], mask: [1, 1]}}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], types: {M: bool}, inputs: {x: [nan, -inf, -0.0]}, expect: [nan, -inf, -0.0]}
generate:
  - {using: layout.dropout, values: [moved]}
  - {using: layout.dropout, values: [noise], size: large, weight: 0.5}
