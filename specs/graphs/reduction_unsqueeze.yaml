format: 2
op: reduction_unsqueeze
summary: A reduction whose axis is put back or taken away, which optimisers fold into keepdims.
effort: 1.5
graph:
  inputs: {x: [l, m, n]}
  choices:
    form:
      - unsqueeze(f(x, [1], keepdims=0), [1])
      - unsqueeze(f(x, [0, 2], keepdims=0), [0, 2])
      - squeeze(f(x, [1], keepdims=1), [1])
      - reshape(f(x, [2], keepdims=0), [l, m, 1])
      - f(unsqueeze(x, [1]), [1], keepdims=0)
    f: [reduce_sum, reduce_max, reduce_l1, reduce_sum_square]
  nodes:
    - y = form
