format: 2
op: contrib_rotary_embedding
summary: ONNX Runtime's RotaryEmbedding, which turns pairs of each head's elements by the token's position.
inputs:
  x: {type: T, says: "Shape [batch, heads, sequence, size]."}
  position_ids: {type: int64, says: "Shape [batch, sequence]."}
  cos_cache: {type: T, says: "Shape [positions, pairs]."}
  sin_cache: T
outputs: {y: T}
attributes:
  interleaved: {type: bool, default: false}
  rotary_embedding_dim: {type: int, default: 0}
  num_heads: {type: int, default: 0}
dtypes:
  T: [float32, float16, bfloat16]
accuracy: composite
effort: 0.6
bindings:
  onnx: {op: RotaryEmbedding, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: Element i of a head's first half, a, and of its second, b, become cos * a - sin * b and sin * a + cos * b.
    promised_by: onnxruntime
  interleaved: {says: "With interleaved, the pairs are neighbours.", when: {interleaved: true}, promised_by: onnxruntime}
  partial: {says: Only the first rotary_embedding_dim elements of each head turn., promised_by: onnxruntime}
  packed-heads: {says: "An x of rank 3 has the shape [batch, sequence, heads * size].", promised_by: onnxruntime}
  offset: {says: A single position is that of the first token of every sequence., promised_by: onnxruntime}
cases:
  - {name: a quarter turn of the first pair, rule: formula, inputs: {x: [[[[1, 2, 3, 4]]]], position_ids: [[0]], cos_cache: [[0, 1]], sin_cache: [[1, 0]]}, expect: [[[[-3, 2, 1, 4]]]]}
  - name: neighbours
    rule: interleaved
    attributes: {interleaved: true}
    inputs: {x: [[[[1, 2, 3, 4]]]], position_ids: [[0]], cos_cache: [[0, 1]], sin_cache: [[1, 0]]}
    expect: [[[[-2, 1, 3, 4]]]]
  - name: half of a head
    rule: partial
    attributes: {rotary_embedding_dim: 2, num_heads: 1}
    inputs: {x: [[[[1, 2, 3, 4]]]], position_ids: [[0]], cos_cache: [[0]], sin_cache: [[1]]}
    expect: [[[[-2, 1, 3, 4]]]]
  - name: two tokens from position 1
    rule: [offset, packed-heads]
    inputs: {x: [[[1, 2], [3, 4]]], position_ids: [1], cos_cache: [[9], [0], [1]], sin_cache: [[9], [1], [0]]}
    expect: [[[-2, 1], [3, 4]]]
generate:
  - {using: contrib.rotary, values: {x: [ordinary, distinct], cos_cache: [unit], sin_cache: [unit]}}
  - {using: contrib.rotary, size: large, values: {x: [ordinary], cos_cache: [unit], sin_cache: [unit]}}
