format: 2
op: scaled_reduction
summary: A reduction beside a scale or a shift, which optimisers move across it or turn into a mean.
graph:
  inputs: {x: [m, n]}
  choices:
    form:
      - f(mul(x, 2), [1], keepdims=0)
      - div(f(x, [1], keepdims=0), n)
      - f(add(x, 1), [1], keepdims=1)
      - f(neg(x), [0], keepdims=0)
    f: [reduce_sum, reduce_max, reduce_mean]
  nodes:
    - y = form
