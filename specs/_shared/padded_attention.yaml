# For ONNX Runtime's attention ops that take a mask of padding.
format: 2
attributes:
  num_heads: {type: int, required: true}
  unidirectional: {type: bool, default: false}
  scale: {type: float, values: [0.25, 0.6], says: "Left out or 0, it is 1 / sqrt(size)."}
  mask_filter_value: {type: float, default: -10000, values: [-1000]}
dtypes:
  T: [float32, float16]
accuracy: composite
rules:
  unidirectional:
    says: With unidirectional, a token sees no later key. The past counts as earlier.
    when: {unidirectional: true}
    promised_by: onnxruntime
  attention-bias:
    says: attention_bias is added to the scaled scores.
    when: {attention_bias: given}
    promised_by: onnxruntime
  masked-row:
    says: A query whose keys are all hidden attends as if none were, since each score gets the same mask_filter_value.
    promised_by: []
    basis: The text says that the value is filled into the mask, and not whether it is added to a score or replaces it.
