format: 2
op: quick_gelu
summary: ONNX Runtime's QuickGelu, which is x times the sigmoid of alpha * x.
uses: [activation]
attributes:
  alpha: {type: float, default: 1.702, values: [1, 0.5]}
bindings:
  onnx: {op: QuickGelu, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula: {says: y is x * sigmoid(alpha * x)., promised_by: onnxruntime}
cases:
  - {name: an alpha of 1 gives SiLU, rule: formula, attributes: {alpha: 1}, inputs: {x: [-1, 0, 1]}, expect: [-0.268941421, 0, 0.731058579]}
