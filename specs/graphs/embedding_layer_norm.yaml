format: 2
op: embedding_layer_norm
summary: Embeddings that are summed and normalized, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs:
    ids: {shape: [l, m], dtype: I, values: [{between: [0, 3]}, {between: [-4, 3]}]}
    segments: {shape: [l, m], dtype: I, values: [{between: [0, 1]}]}
  constants: {words: [4, n], positions: [1, m, n], kinds: [2, n], gamma: [n], beta: [n]}
  choices:
    I: [int64, int32]
    total: ["add(t, gather(kinds, segments))", t]
  nodes:
    - t = add(gather(words, ids), positions)
    - y = layer_normalization(total, gamma, beta, axis=-1, epsilon=0.001)
