format: 2
op: transpose_gemm
summary: A transposed operand or result of a gemm, which optimisers fold into its flags.
effort: 1.5
graph:
  inputs: {a: [k, m], b: [n, k]}
  constants: {c: [n]}
  choices:
    form:
      - gemm(transpose(a, perm=[1, 0]), b, c, transB=1)
      - gemm(a, transpose(b, perm=[1, 0]), c, transA=1)
      - transpose(gemm(a, b, transA=1, transB=1), perm=[1, 0])
      - gemm(transpose(a, perm=[1, 0]), transpose(b, perm=[1, 0]))
  nodes:
    - y = form
