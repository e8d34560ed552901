format: 2
op: resize_10
summary: Resize as opset 10 has it, with scales alone.
uses: [plain_resize]
bindings:
  onnx: {op: Resize, opsets: [10], last_opset: 10}
cases:
  - {name: shrinking takes the element above, rule: coordinates, inputs: {x: [[[[1, 2, 3, 4]]]], scales: [1, 1, 1, 0.6]}, expect: [[[[1, 3]]]]}
