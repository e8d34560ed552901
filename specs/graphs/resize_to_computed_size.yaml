format: 2
op: resize_to_computed_size
summary: A resize to sizes worked out from the input's shape, which optimisers turn into scales.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [1, c, h, w]}
  choices:
    factor: [2, 1.5]
    how: [nearest, linear]
  nodes:
    - spatial = cast(floor(mul(cast(slice(shape(x), [2], [4]), to=float32), factor)), to=int64)
    - y = resize(x, sizes=concat(slice(shape(x), [0], [2]), spatial, axis=0), mode=how)
