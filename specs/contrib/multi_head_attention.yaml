format: 2
op: multi_head_attention
summary: ONNX Runtime's MultiHeadAttention, on queries, keys and values that are projected already.
uses: [padded_attention]
inputs:
  query: {type: T, says: "Shape [batch, queries, heads * size]."}
  key: {type: T, optional: true, says: "Shape [batch, keys, heads * size]. Packed forms without it are not covered."}
  value: {type: T, optional: true}
  bias: {type: T, optional: true, says: "That of the query, then of the key, then of the value."}
  key_padding_mask: {type: int32, optional: true}
  attention_bias: {type: T, optional: true}
  past_key: {type: T, optional: true, says: "Shape [batch, heads, past, size]."}
  past_value: {type: T, optional: true}
outputs:
  y: T
  present_key: {type: T, optional: true}
  present_value: {type: T, optional: true}
bindings:
  onnx: {op: MultiHeadAttention, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: With their biases added, y is softmax(scale * query key') value for each head, where ' transposes.
    promised_by: onnxruntime
  split-heads:
    says: A key and a value of rank 4 have the shape [batch, heads, keys, size].
    promised_by: onnxruntime
  mask:
    says: A key is hidden where a mask of rank 2 or 3 is 0. A vector gives each sequence's length.
    when: {key_padding_mask: given}
    promised_by: onnxruntime
  cache:
    says: The past keys and values come before the new ones, and the joined tensors are the present outputs.
    when: {past_key: given}
    promised_by: onnxruntime
cases:
  - {name: the value has a bias, rule: formula, attributes: {num_heads: 1}, inputs: {query: [[[1]]], key: [[[1], [0]]], value: [[[1], [0]]], bias: [0, 0, 2]}, expect: [[[2.731058579]]]}
  - {name: two heads, rule: split-heads, attributes: {num_heads: 2}, inputs: {query: [[[0, 0]]], key: [[[[1], [1]], [[1], [1]]]], value: [[[[1], [3]], [[5], [7]]]]}, expect: [[[2, 6]]]}
  - {name: 0 means padding, rule: mask, attributes: {num_heads: 1}, inputs: {query: [[[0]]], key: [[[1], [1]]], value: [[[1], [3]]], key_padding_mask: [[0, 1]]}, expect: [[[3]]]}
  - {name: all are padding, rule: masked-row, attributes: {num_heads: 1}, inputs: {query: [[[0]]], key: [[[1], [1]]], value: [[[1], [3]]], key_padding_mask: [[0, 0]]}, expect: [[[2]]]}
  - name: the past shifts the diagonal
    rule: [cache, unidirectional]
    attributes: {num_heads: 1, unidirectional: true}
    inputs: {query: [[[0], [0]]], key: [[[2], [3]]], value: [[[3], [8]]], past_key: [[[[1]]]], past_value: [[[[1]]]]}
    expect: {y: [[[2], [4]]], present_key: [[[[1], [2], [3]]]], present_value: [[[[1], [3], [8]]]]}
  - name: a bias is not scaled
    rule: attention-bias
    attributes: {num_heads: 1, scale: 0.25}
    inputs: {query: [[[0]]], key: [[[1], [1]]], value: [[[1], [0]]], attention_bias: [[[[1, 0]]]]}
    expect: [[[0.731058579]]]
generate:
  - {using: contrib.multi_head, values: &small {query: [unit], key: [unit], value: [ordinary, distinct], bias: [unit], past_key: [unit], attention_bias: [unit]}}
  - {using: contrib.multi_head, size: large, dtypes: {T: [float32]}, values: *small}
  - using: contrib.multi_head
    size: large
    dtypes: {T: [float16]}
    values: {query: [{between: [0.05, 0.1]}], key: [{between: [-0.1, 0.1]}], value: [positive], past_key: [{between: [-0.1, 0.1]}], past_value: [positive], attention_bias: [unit], bias: [{between: [0, 0.1]}]}
    weight: 0.5
