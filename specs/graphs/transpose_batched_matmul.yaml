format: 2
op: transpose_batched_matmul
summary: Transposed operands of a batched matmul, which optimisers fold into it.
effort: 1.5
graph:
  inputs: {a: [l, m, k], b: [l, n, k], c: [k, l, n]}
  choices:
    right:
      - transpose(b, perm=[0, 2, 1])
      - transpose(c, perm=[1, 0, 2])
      - transpose(transpose(c, perm=[1, 2, 0]), perm=[0, 2, 1])
  nodes:
    - y = matmul(a, right)
