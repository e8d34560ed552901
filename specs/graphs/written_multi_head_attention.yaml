format: 2
op: written_multi_head_attention
summary: A transformer's attention block, from a normalization to the joined heads, which runtimes fuse.
dtypes: {T: [float32, float16]}
graph:
  inputs: {x: [l, m, 4]}
  constants:
    gamma: {shape: [4], values: [unit]}
    wq: {shape: [4, 4], values: [unit]}
    wk: {shape: [4, 4], values: [unit]}
    wv: [4, 4]
    bias: {shape: [4], values: [unit]}
  nodes:
    - t = layer_normalization(x, gamma, bias, epsilon=0.25)
    - q = transpose(reshape(add(matmul(t, wq), bias), [0, 0, 2, 2]), perm=[0, 2, 1, 3])
    - key = transpose(reshape(add(matmul(t, wk), bias), [0, 0, 2, 2]), perm=[0, 2, 3, 1])
    - v = transpose(reshape(add(matmul(t, wv), bias), [0, 0, 2, 2]), perm=[0, 2, 1, 3])
    - heads = matmul(softmax(div(matmul(q, key), 1.4142135623730951), axis=3), v)
    - y = reshape(transpose(heads, perm=[0, 2, 1, 3]), [0, 0, 4])
