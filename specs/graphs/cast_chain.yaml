format: 2
op: cast_chain
summary: Two casts in a row, which optimisers merge into one.
dtypes: {T: [float32, float64, float16, int64, int32, uint8]}
effort: 2
graph:
  inputs:
    x: {shape: [m, n], values: [{among: [-1.5, -0.5, 0, 0.25, 0.75, 1, 2, 3]}, ordinary, positive, large, {among: [0, 1, 127, 255, 256, 300, 2049, 65536, 16777217]}]}
  choices:
    U: [int32, int64, uint8, int8, bool, float16, float32, float64]
    V: [T, bool, float32, int32, int64]
  nodes:
    - y = cast(cast(x, to=U), to=V)
