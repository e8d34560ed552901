format: 2
op: written_l2_norm
summary: A division by the Euclidean norm, written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [l, m, n]}
  choices:
    norm:
      - sqrt(add(squares, 0.25))
      - sqrt(max(squares, 0.25))
      - clip(reduce_l2(x, [1], keepdims=1), 0.5)
      - pow(add(squares, 0.25), 0.5)
  nodes:
    - squares = reduce_sum(pow(x, 2), [1], keepdims=1)
    - y = div(x, norm)
