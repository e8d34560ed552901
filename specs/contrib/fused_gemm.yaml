format: 2
op: fused_gemm
summary: ONNX Runtime's FusedGemm, which is Gemm and then an activation.
inputs:
  a: T
  b: T
  c: {type: T, optional: true}
outputs: {y: T}
attributes:
  alpha: {type: float, default: 1, values: [1, -0.35]}
  beta: {type: float, default: 1, values: [1, 3]}
  transA: {type: int, default: 0, values: [0, 1]}
  transB: {type: int, default: 0, values: [0, 1]}
  activation: {type: string, required: true, values: [Relu, LeakyRelu, Sigmoid, Tanh, HardSigmoid, Elu, Selu, Softplus, Softsign]}
  activation_alpha: {type: float}
  activation_beta: {type: float}
  activation_gamma: {type: float}
dtypes:
  T: [float32, float16, float64]
accuracy: composite
bindings:
  onnx: {op: FusedGemm, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: y is the ONNX op that activation names, with the attributes activation_*, of what Gemm gives.
    promised_by: onnxruntime
cases:
  - name: the activation comes after c
    rule: formula
    attributes: {activation: LeakyRelu, activation_alpha: 0.5}
    inputs: {a: [[1, 2]], b: [[1, 1], [1, 1]], c: [-7, 1]}
    expect: [[-2, 4]]
generate:
  - {using: contrib.gemm, dtypes: {T: [float32, float64]}, values: {a: [unit], b: [ordinary, unit], c: [unit]}, weight: 3}
  - {using: contrib.gemm, dtypes: {T: [float16]}, attributes: {activation: [Relu, LeakyRelu]}, values: {a: [positive], b: [unit], c: [unit]}}
  - {using: contrib.gemm, size: large, with: {sides: all, bias: true}, attributes: {activation: [Relu]}, values: [ordinary], weight: 0.5}
