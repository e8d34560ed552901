format: 2
op: contrib_attention
summary: ONNX Runtime's Attention, which projects its input to queries, keys and values and then attends.
uses: [padded_attention]
inputs:
  x: {type: T, says: "Shape [batch, sequence, features]."}
  weights: {type: T, says: "The columns of q, then of k, then of v."}
  bias: {type: T, optional: true}
  mask_index: {type: int32, optional: true}
  past: {type: T, optional: true, says: "Shape [2, batch, heads, past, size]."}
  attention_bias: {type: T, optional: true}
outputs:
  y: T
  present: {type: T, optional: true}
attributes:
  qkv_hidden_sizes: {type: ints, says: "Left out, each is a third of the columns."}
bindings:
  onnx: {op: Attention, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: With q, k and v from x @ weights + bias, y is softmax(scale * q k') v for each head, where ' transposes.
    promised_by: onnxruntime
  mask:
    says: >-
      A key is hidden where a mask of rank 2 or 3 is 0. A vector gives each sequence's end, and may then give each
      one's start.
    when: {mask_index: given}
    promised_by: onnxruntime
  cache:
    says: The past keys and values come before the new ones, and present has them all.
    when: {past: given}
    promised_by: onnxruntime
cases:
  - {name: equal scores average the values, rule: formula, attributes: {num_heads: 1}, inputs: {x: [[[1], [3]]], weights: [[0, 1, 2]], bias: [0, 0, 1]}, expect: [[[5], [5]]]}
  - {name: one token is padding, rule: mask, attributes: {num_heads: 1}, inputs: {x: [[[1], [3]]], weights: [[0, 1, 2]], bias: [0, 0, 0], mask_index: [1]}, expect: [[[2], [2]]]}
  - {name: all are padding, rule: masked-row, attributes: {num_heads: 1}, inputs: {x: [[[1], [3]]], weights: [[0, 1, 2]], bias: [0, 0, 0], mask_index: [[0, 0]]}, expect: [[[4], [4]]]}
  - name: the past shifts the diagonal
    rule: [cache, unidirectional]
    attributes: {num_heads: 1, unidirectional: true}
    inputs: {x: [[[2], [6]]], weights: [[0, 1, 1]], bias: [0, 0, 0], past: [[[[[7]]]], [[[[4]]]]]}
    expect: {y: [[[3], [4]]], present: [[[[[7], [2], [6]]]], [[[[4], [2], [6]]]]]}
  - name: a bias is not scaled
    rule: attention-bias
    attributes: {num_heads: 1, scale: 0.25}
    inputs: {x: [[[1], [0]]], weights: [[0, 1, 1]], bias: [0, 0, 0], attention_bias: [[[[1, 0], [0, 0]]]]}
    expect: [[[0.731058579], [0.5]]]
generate:
  - {using: contrib.projected, values: &small {x: [unit], bias: [unit], past: [unit], attention_bias: [unit]}}
  - {using: contrib.projected, size: large, dtypes: {T: [float32]}, values: *small}
  - {using: contrib.projected, size: large, dtypes: {T: [float16]}, values: {x: [{among: [0, 0, 0, 0.0625]}], bias: [{between: [0.0625, 0.125]}], past: [{between: [0.0625, 0.125]}], attention_bias: [unit]}, weight: 0.5}
