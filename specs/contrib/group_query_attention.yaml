format: 2
op: group_query_attention
summary: ONNX Runtime's GroupQueryAttention, causal attention with grouped heads and a key-value cache.
inputs:
  query: {type: T, says: "Shape [batch, tokens, num_heads * size]."}
  key: {type: T, optional: true, says: "Shape [batch, tokens, kv_num_heads * size]."}
  value: {type: T, optional: true}
  past_key: {type: T, optional: true, says: "Shape [batch, kv_num_heads, capacity, size]."}
  past_value: {type: T, optional: true}
  seqlens_k: {type: int32, says: "Each sequence's length with its new tokens, less 1."}
  total_sequence_length: {type: int32, says: "The longest such length. Where it is the number of tokens, they are a prompt."}
  cos_cache: {type: T, optional: true}
  sin_cache: {type: T, optional: true}
  position_ids: {type: int64, optional: true}
  attention_bias: {type: T, optional: true}
  head_sink: {type: T, optional: true}
outputs:
  y: T
  present_key: T
  present_value: T
attributes:
  num_heads: {type: int, required: true}
  kv_num_heads: {type: int, required: true}
  scale: {type: float, values: [0.25, 0.6], says: "Left out or 0, it is 1 / sqrt(size)."}
  softcap: {type: float, default: 0, values: [0, 3]}
  local_window_size: {type: int, default: -1, values: [-1, 2]}
  do_rotary: {type: bool, default: false}
  rotary_interleaved: {type: bool, default: false}
  smooth_softmax: {type: int, default: -1, values: [0, 1]}
dtypes:
  T: [float32, float16]
accuracy: composite
bindings:
  onnx: {op: GroupQueryAttention, domain: com.microsoft, opsets: [1]}
rules:
  formula:
    says: >-
      Each token attends to itself and to the tokens before it, and each key head serves a run of adjacent query heads.
      The rows of a prompt's padding, and the cache past a sequence's end, are left open.
    promised_by: onnxruntime
  packed-operands:
    says: With no key and value, query holds the heads of all three, in that order.
    promised_by: onnxruntime
  past:
    says: After a prompt, each sequence's new tokens go at the end of its own part of the cache.
    promised_by: onnxruntime
  rotary:
    says: With do_rotary, queries and new keys are turned as by RotaryEmbedding, at position_ids or else at their places.
    when: {do_rotary: true}
    promised_by: onnxruntime
  window:
    says: A token sees only the last local_window_size keys, its own included.
    when: {local_window_size: {not: -1}}
    promised_by: onnxruntime
    basis: The text has a cache of that many rows hold the whole window.
  softcap:
    says: A softcap c turns each score s into c * tanh(s / c).
    when: {softcap: {not: 0}}
    promised_by: onnxruntime
  attention-bias:
    says: attention_bias is added to the scores, after the soft cap.
    when: {attention_bias: given}
    promised_by: onnxruntime
  sink:
    says: head_sink is one more score for each head, whose weight goes to no value. smooth_softmax stands for sinks of 0.
    when: {head_sink: given}
    promised_by: onnxruntime
cases:
  - name: a prompt of two tokens
    rule: formula
    attributes: {num_heads: 1, kv_num_heads: 1}
    inputs: &prompt
      query: [[&none [0, 0, 0, 0, 0, 0, 0, 0], *none]]
      key: [[*none, *none]]
      value: [[&two [2, 0, 0, 0, 0, 0, 0, 0], &six [6, 0, 0, 0, 0, 0, 0, 0]]]
      seqlens_k: [1]
      total_sequence_length: 2
    expect: &mean {y: [[*two, &four [4, 0, 0, 0, 0, 0, 0, 0]]], present_key: [[[*none, *none]]], present_value: [[[*two, *six]]]}
  - name: a window of one
    rule: window
    attributes: {num_heads: 1, kv_num_heads: 1, local_window_size: 1}
    inputs: *prompt
    expect: {<<: *mean, y: [[*two, *six]]}
  - name: the cap does not reach the bias
    rule: [softcap, attention-bias]
    attributes: {num_heads: 1, kv_num_heads: 1, softcap: 1}
    inputs: {<<: *prompt, attention_bias: [[[[0, 0], [-100, 0]]]]}
    expect: {<<: *mean, y: [[*two, *six]]}
  - name: one token after a past, beside a sink
    rule: [past, sink]
    attributes: {num_heads: 1, kv_num_heads: 1}
    inputs: {query: [[*none]], key: [[*none]], value: [[*four]], past_key: [[[*none]]], past_value: [[[*two]]], seqlens_k: [1], total_sequence_length: 2, head_sink: [0]}
    expect: {y: [[*two]], present_key: [[[*none, *none]]], present_value: [[[*two, *four]]]}
  - name: the cache holds the key as it is turned
    rule: [packed-operands, rotary]
    attributes: {num_heads: 1, kv_num_heads: 1, do_rotary: true}
    inputs:
      query: {shape: [1, 1, 48], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
      seqlens_k: [0]
      total_sequence_length: 1
      cos_cache: [*none]
      sin_cache: [[1, 1, 1, 1, 1, 1, 1, 1]]
    expect:
      y: [[&five [5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]]
      present_key: [[[[0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]]]]
      present_value: [[[*five]]]
generate:
  - {using: contrib.grouped_queries, values: &small {query: [unit], key: [unit], value: [ordinary, distinct], past_key: [unit], attention_bias: [unit], head_sink: [unit]}}
  - {using: contrib.grouped_queries, size: large, dtypes: {T: [float32]}, values: *small}
  - using: contrib.grouped_queries
    size: large
    dtypes: {T: [float16]}
    values: {query: [{between: [0.05, 0.1]}], key: [{between: [-0.1, 0.1]}], value: [positive], past_key: [{between: [-0.1, 0.1]}], past_value: [positive], attention_bias: [unit], head_sink: [negative]}
    weight: 0.5
