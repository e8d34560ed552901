format: 2
op: fused_conv
summary: ONNX Runtime's FusedConv, which is Conv, an optional residual sum and then an activation.
uses: [sliding, auto_pad, filters, correlation]
inputs:
  x: T
  w: T
  bias: {type: T, optional: true}
  z: {type: T, optional: true, says: Of y's shape.}
outputs: {y: T}
attributes:
  activation: {type: string, values: [Relu, LeakyRelu, Sigmoid, Tanh, HardSigmoid, Clip]}
  activation_params: {type: floats, says: "The activation's attributes in order, or the ends of a Clip."}
dtypes:
  T: [float32, float16]
accuracy: composite
bindings:
  onnx: {op: FusedConv, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula: {says: y is the ONNX op that activation names of what Conv gives., promised_by: onnxruntime}
  residual:
    says: z is added before the activation.
    when: {z: given}
    promised_by: onnxruntime
    basis: The schema says nothing of z. The optimiser writes the op for Conv, Add and an activation, in that order.
cases:
  - name: the clip comes last
    rule: residual
    attributes: {activation: Clip, activation_params: [0, 6]}
    inputs: {x: [[[1, 2, 3]]], w: [[[2]]], bias: [1], z: [[[-5, 0, 1]]]}
    expect: [[[0, 5, 6]]]
generate:
  - {using: contrib.conv, dtypes: {T: [float32]}, values: {x: [unit, ordinary], w: [unit], bias: [unit], z: [ordinary]}, weight: 4}
  - {using: contrib.conv, dtypes: {T: [float16]}, attributes: {activation: [Relu, LeakyRelu]}, values: {x: [unit], w: [unit], bias: [positive]}}
  - {using: contrib.conv, size: large, dtypes: {T: [float32]}, attributes: {auto_pad: [NOTSET], activation: [Relu]}, values: [ordinary]}
  - {using: contrib.conv, size: large, dtypes: {T: [float16]}, attributes: {auto_pad: [NOTSET], activation: [Relu]}, values: {x: [exact], w: [exact], bias: [whole], z: [whole]}, weight: 0.5}
