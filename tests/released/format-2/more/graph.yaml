# The findings that `opconform check` accepts, and the ops and dtypes that must keep running.
# Written by --update-baseline, which keeps each entry's `reason`, `link` and comments until it is fixed.
format: 2
backends:
  onnxruntime: {version: "1.32.0"}
findings:
  onnxruntime.transpose_matmul.composition.wrong.MatmulTransposeFusion:
    backend: onnxruntime
    op: transpose_matmul
    rule: composition
    verdict: wrong
    dtypes: [float32]
    signature:
      symptom: value
      dtypes: [float32]
      conditions:
        - {kind: nodes, subject: matmul transpose, says: ""}
        - {kind: pass, subject: MatmulTransposeFusion, name: MatmulTransposeFusion, says: ""}
    example:
      opset: 17
      types: {T: float32}
      inputs:
        - {name: a, dtype: float32, shape: [2], data: [3.0, -3.0]}
        - {name: b, dtype: float32, shape: [2, 2], data: [3.0, -1.0, 4.0, -1.0]}
      outputs: [float32]
      graph: {nodes: [{op: transpose, onnx_op: Transpose, inputs: [b], outputs: [t]}, {op: matmul, onnx_op: MatMul, inputs: [t, a], outputs: ["y"]}], outputs: ["y"]}
runs:
  onnxruntime:
    transpose_matmul:
      float32: {ran: 940, failed: 4, fingerprint: "7082ba0e"}
