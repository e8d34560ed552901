format: 2
op: cast_moved_past_layout
summary: A cast beside an op that only moves elements, which optimisers swap.
graph:
  inputs: {x: [m, n]}
  choices:
    U: [int32, float16, float64, bool]
    moved:
      - transpose(t)
      - reshape(t, [-1])
      - gather(t, [1, 0])
      - concat(t, t, axis=0)
      - pad(t, [0, 1, 0, 0], 1)
  nodes:
    - t = cast(x, to=U)
    - y = cast(moved, to=T)
