format: 2
op: per_channel_layout
summary: A quantization with a scale for each channel beside a transpose or a reshape.
dtypes: {T: [float32]}
effort: 1.5
graph:
  inputs: {x: [l, m, n], codes: {shape: [l, m, n], dtype: int8}}
  constants:
    scales: {shape: [m], values: [{among: [0.25, 0.5, 1, 2]}]}
    zeros: {shape: [m], dtype: int8}
  choices:
    form:
      - transpose(dequantize_linear(codes, scales, zeros, axis=1), perm=[1, 2, 0])
      - reshape(dequantize_linear(codes, scales, zeros, axis=1), [l * m, n])
      - transpose(quantize_linear(transpose(x, perm=[1, 0, 2]), scales, zeros, axis=0), perm=[1, 0, 2])
      - unsqueeze(dequantize_linear(quantize_linear(x, scales, zeros, axis=1), scales, zeros, axis=1), [0])
      - add(transpose(x, perm=[2, 1, 0]), transpose(dequantize_linear(codes, scales, zeros, axis=-2), perm=[2, 1, 0]))
  nodes:
    - y = form
