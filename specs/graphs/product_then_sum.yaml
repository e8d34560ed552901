format: 2
op: product_then_sum
summary: An elementwise product and a sum, or an einsum, which optimisers turn into a matmul.
effort: 1.5
graph:
  inputs: {a: [m, k], b: [n, k]}
  choices:
    form:
      - reduce_sum(mul(unsqueeze(a, [1]), b), [-1], keepdims=0)
      - reduce_sum(mul(a, a), [1], keepdims=1)
      - transpose(einsum(a, b, equation='ik,jk->ij'))
      - reduce_sum(matmul(a, transpose(b)), [0], keepdims=0)
      - slice(matmul(a, transpose(b)), [1], [end], [1])
  nodes:
    - y = form
