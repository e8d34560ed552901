format: 2
op: transpose_matmul
summary: A transposed operand or result of a matmul, which optimisers fold into it.
effort: 2
graph:
  inputs: {a: [k, m], b: [k, n]}
  choices:
    form:
      - matmul(transpose(a, perm=[1, 0]), b)
      - matmul(transpose(b), a)
      - transpose(matmul(transpose(a), b), perm=[1, 0])
      - matmul(a, transpose(a, perm=[1, 0]))
      - matmul(cast(transpose(a), to=float32), cast(b, to=float32))
  nodes:
    - y = form
