format: 2
op: written_attention
summary: Scaled dot-product attention written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
effort: 2
graph:
  inputs:
    q: {shape: [l, h, m, d], values: [unit]}
    key: {shape: [l, h, n, d], values: [unit]}
    v: [l, h, n, d]
    mask: [l, 1, m, n]
  choices:
    scaled: ["div(matmul(q, kt), 2)", "mul(matmul(q, kt), 0.5)", "matmul(mul(q, 0.5), mul(kt, 0.5))"]
    masked: [scores, "add(scores, mask)", "where(less(mask, 0), -100, scores)"]
  nodes:
    - kt = transpose(key, perm=[0, 1, 3, 2])
    - scores = scaled
    - y = matmul(softmax(masked, axis=-1), v)
