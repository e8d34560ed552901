format: 2
op: fast_gelu
summary: ONNX Runtime's FastGelu, which is GELU's tanh form after an optional bias.
uses: [gelu_forms]
inputs:
  x: T
  bias: {type: T, optional: true}
bindings:
  onnx: {op: FastGelu, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: y is x / 2 * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))).
    promised_by: onnxruntime
    basis: The text rounds its constants to six places, so those pass too.
  bias: {says: bias is added along the last axis first., when: {bias: given}, promised_by: onnxruntime}
cases:
  - {name: the tanh form, rule: formula, inputs: {x: [-1, 2]}, expect: [-0.158808009, 1.95459769]}
  - {name: the bias comes first, rule: bias, inputs: {x: [[0, 1]], bias: [-1, 1]}, expect: [[-0.158808009, 1.95459769]]}
