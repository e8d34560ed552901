format: 2
op: embed_layer_normalization
summary: ONNX Runtime's EmbedLayerNormalization, the layer normalization of BERT's three embeddings added up.
inputs:
  input_ids: int32
  segment_ids: {type: int32, optional: true}
  word_embedding: T
  position_embedding: T
  segment_embedding: {type: T, optional: true}
  gamma: T
  beta: T
  mask: {type: int32, optional: true}
  position_ids: {type: int32, optional: true}
outputs:
  y: T
  mask_index: {type: int32, optional: true, says: How many tokens of each sequence are not padding.}
  embedding_sum: {type: T, optional: true}
attributes:
  epsilon: {type: float, default: 1e-12, values: [1e-5]}
  mask_index_type: {type: int, default: 1, says: 0 if there is no mask_index.}
dtypes:
  T: [float32, float16]
accuracy: composite
effort: 0.5
bindings:
  onnx: {op: EmbedLayerNormalization, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: y is the layer normalization of the sum of each token's word, position and segment rows, times gamma, plus beta.
    promised_by: onnxruntime
  positions:
    says: With position_ids, each token takes the position row that it names, and else the one of its place.
    when: {position_ids: given}
    promised_by: onnxruntime
  centred-variance:
    says: The variance is that of the sum less its mean, so a large mean does not cancel it.
    promised_by: []
    basis: The schema gives no steps.
cases:
  - name: two tokens, one of them padding
    rule: formula
    inputs: {input_ids: [[1, 0]], word_embedding: [[1, 0], [0, 4]], position_embedding: [[0, 0], [1, 0]], gamma: [1, 2], beta: [0, 10], mask: [[1, 0]]}
    expect: {y: [[[-1, 12], [1, 8]]], mask_index: [1]}
  - name: a later position
    rule: positions
    attributes: {mask_index_type: 0}
    inputs: {input_ids: [[0]], word_embedding: [[0, 0]], position_embedding: [[0, 2], [2, 0]], gamma: [1, 1], beta: [0, 0], position_ids: [[1]]}
    expect: [[[1, -1]]]
  - name: a large mean
    rule: centred-variance
    attributes: {mask_index_type: 0}
    inputs: {input_ids: [[0]], word_embedding: [[8190, 8192]], position_embedding: [[1, 1]], gamma: [1, 1], beta: [0, 0]}
    expect: [[[-1, 1]]]
generate:
  - {using: contrib.embeddings, values: {word_embedding: [noise, noise, offset], position_embedding: [unit], segment_embedding: [unit], gamma: [nonzero], beta: [unit]}}
  - {using: contrib.embeddings, size: large, values: {gamma: [nonzero]}}
