format: 2
op: cast_then_compare
summary: Compares or picks among values after a cast, which optimisers move or drop.
graph:
  inputs: {x: [m, n]}
  choices:
    U: [int32, float32, float64, float16]
    use: ["greater(t, 1)", "equal(t, 0)", "argmax(t, axis=1)", "reduce_max(t, [1])", "relu(t)", "reduce_sum(t, [0])"]
  nodes:
    - t = cast(x, to=U)
    - y = use
