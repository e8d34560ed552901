format: 2
op: fused_matmul
summary: ONNX Runtime's FusedMatMul, a matrix product with transposes and a scale.
inputs: {a: T, b: T}
outputs: {y: T}
attributes:
  alpha: {type: float, default: 1, values: [1, 0.125, -0.35]}
  transA: {type: int, default: 0, values: [0, 1]}
  transB: {type: int, default: 0, values: [0, 1]}
  transBatchA: {type: int, default: 0, values: [0, 1]}
  transBatchB: {type: int, default: 0, values: [0, 1]}
dtypes:
  T: [floats]
accuracy: accumulation
bindings:
  onnx: {op: FusedMatMul, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula: {says: y is alpha * (a @ b)., promised_by: onnxruntime}
  batches: {says: Axes before the last two index separate products., promised_by: onnxruntime}
  batch-broadcast: {says: The batch axes of a and b broadcast against each other., promised_by: onnxruntime}
  vector:
    says: A vector is a row on the left and a column on the right, whatever transA and transB say.
    promised_by: onnxruntime
    basis: The op is to behave like NumPy's matmul, and a vector has no two axes to swap.
  transpose-a: {says: transA swaps the last two axes of a., when: {transA: {not: 0}}, promised_by: onnxruntime}
  transpose-b: {says: transB swaps the last two axes of b., when: {transB: {not: 0}}, promised_by: onnxruntime}
  transpose-batch-a:
    says: transBatchA first moves the first axis of a behind its batch axes.
    when: {transBatchA: {not: 0}}
    promised_by: onnxruntime
  transpose-batch-b:
    says: transBatchB first moves the first axis of b behind its batch axes.
    when: {transBatchB: {not: 0}}
    promised_by: onnxruntime
cases:
  - {name: a scaled product, rule: formula, attributes: {alpha: 0.5}, inputs: {a: [[1, 2]], b: [[2], [10]]}, expect: [[11]]}
  - {name: one b for two products, rule: [batches, batch-broadcast], inputs: {a: [[[1, 2]], [[3, 4]]], b: [[1], [10]]}, expect: [[[21]], [[43]]]}
  - {name: a transposed matrix times a vector, rule: [vector, transpose-a], attributes: {transA: 1}, inputs: {a: [[1, 2], [3, 4]], b: [1, 10]}, expect: [31, 42]}
  - {name: b by rows, rule: transpose-b, attributes: {transB: 1}, inputs: {a: [[1, 10]], b: [[1, 2], [3, 4]]}, expect: [[21, 43]]}
  - name: rows and terms come before the batch
    rule: [transpose-batch-a, transpose-batch-b]
    attributes: {transBatchA: 1, transBatchB: 1}
    inputs: {a: [[[1, 2], [3, 4]]], b: [[[1], [100]], [[10], [1000]]]}
    expect: [[[21]], [[4300]]]
generate:
  - {using: contrib.matmul, values: {a: [tame], b: [ordinary, whole]}}
  - {using: contrib.matmul, size: large, with: {sides: outer, batched: true}, attributes: {alpha: [0.125]}, values: [ordinary], weight: 0.5}
