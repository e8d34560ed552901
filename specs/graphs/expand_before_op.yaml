format: 2
op: expand_before_op
summary: An expand that the next op's own broadcasting could replace.
effort: 1.5
graph:
  inputs: {a: [1, n], b: [m, n]}
  choices:
    to: [[m, n], [1, 1], [2, m, n]]
    use:
      - add(t, b)
      - mul(b, t)
      - where(less(b, 0), t, b)
      - reduce_sum(t, [0])
      - expand(t, [m, 1])
      - matmul(t, transpose(b))
  nodes:
    - t = expand(a, to)
    - y = use
