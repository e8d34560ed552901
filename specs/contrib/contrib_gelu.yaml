format: 2
op: contrib_gelu
summary: ONNX Runtime's Gelu, which is x times the standard normal distribution function of x.
uses: [activation]
bindings:
  onnx: {op: Gelu, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula: {says: "y is x / 2 * (1 + erf(x / sqrt(2))).", promised_by: onnxruntime}
cases:
  - {name: the exact form, rule: formula, inputs: {x: [-1, 0, 2]}, expect: [-0.158655254, 0, 1.95449974]}
