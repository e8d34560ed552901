format: 2
op: sort
summary: Sorts along an axis, and gives each element's index.
uses: [ordered_axis]
outputs: {values: T, indices: int64}
attributes:
  descending: {type: bool, default: false}
  stable: {type: bool, default: false}
bindings:
  torch: sort
  jax: numpy.argsort
rules:
  formula: {says: "values holds the elements in rising order, and indices their places in x.", promised_by: all}
  descending: {says: "With descending, the order is falling.", promised_by: all, when: {descending: true}}
  stable-ties: {says: "With stable, equal elements keep their order. Without, any order of them is right.", promised_by: all}
cases:
  - {name: each column, rule: formula, dtype: [float32, int32], attributes: {axis: 0}, inputs: {x: [[9, 1], [2, 7]]}, expect: {values: [[2, 1], [9, 7]], indices: [[1, 0], [0, 1]]}}
  - name: falling, with a tie
    rule: [descending, stable-ties, infinity]
    attributes: {descending: true, stable: true}
    inputs: {x: [1, inf, 1]}
    expect: {values: [inf, 1, 1], indices: [1, 0, 2]}
