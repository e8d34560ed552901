format: 2
op: activation_before_quantize
summary: A relu or a clip before a quantize, which optimisers drop if saturation does its work.
dtypes: {T: [float32, float16]}
effort: 1.5
graph:
  inputs: {x: {shape: [m, n], values: [ordinary, large, whole]}}
  choices:
    zero: ["uint8(0)", "int8(-128)", "uint8(8)", "uint16(0)", None]
    activated: ["relu(x)", "clip(x, 0, 6)", "clip(x, 0, 63.75)"]
  nodes:
    - y = quantize_linear(activated, 0.25, zero)
