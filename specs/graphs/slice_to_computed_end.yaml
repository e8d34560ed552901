format: 2
op: slice_to_computed_end
summary: A slice, a pad or a range whose ends come from the input's shape.
effort: 1.5
graph:
  inputs: {x: [m, 2 * n]}
  choices:
    form:
      - slice(x, [0], div(length, 2), [1])
      - slice(x, sub(length, 1), length, [1])
      - slice(x, [0], length, [1])
      - pad(x, concat([0, 0, 0], mod(length, 3), axis=0))
      - add(x, cast(range(int64(0), squeeze(length, [0]), int64(1)), to=T))
      - div(x, cast(length, to=T))
  nodes:
    - length = slice(shape(x), [1], [2])
    - y = form
