format: 2
op: upsample
summary: Opset 9's forerunner of Resize, whose scales are at least 1.
uses: [plain_resize]
bindings:
  onnx: {op: Upsample, opsets: [9], last_opset: 9}
