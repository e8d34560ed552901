format: 2
op: scatter_elements
summary: Writes or folds one update into a copy of x for each index, along one axis.
uses: [scatters, axis-from-back, indices, copies]
attributes:
  axis: {type: int, default: 0}
propagation: smooth
bindings:
  onnx: {op: ScatterElements, opsets: [11, 13, 16, 18, 29]}
  torch: scatter_reduce
  jax: numpy.put_along_axis
rules:
  formula:
    says: Each update replaces the element of x at its own position, but for the coordinate along axis, which is the index. The rest of x is kept.
    promised_by: all
  smaller-indices:
    says: Along the other axes indices may be shorter than x, and then covers its first part. It does not broadcast.
    promised_by: all
  duplicates:
    says: Without a reduction, a place that several indices name gets one of their updates, whichever it is.
    promised_by: [torch, jax]
    basis: ONNX forbids such indices.
cases:
  - {name: a row for each column, rule: formula, dtype: numbers, inputs: {x: [[1, 2], [3, 4]], indices: [[1, 0]], updates: [[8, 9]]}, expect: [[1, 9], [8, 4]]}
  - {name: a column for each row, rule: [negative-axis, negative-index], attributes: {axis: -1}, inputs: {x: [[1, 2], [3, 4]], indices: [[-1], [-2]], updates: [[8], [9]]}, expect: [[1, 8], [9, 4]]}
  - {name: two columns of three, rule: smaller-indices, inputs: {x: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0]], updates: [[8, 9]]}, expect: [[1, 9, 3], [8, 5, 6]]}
  - {name: equal updates agree, rule: duplicates, inputs: {x: [1, 2], indices: [1, 1], updates: [9, 9]}, expect: [1, 9]}
  - {name: a sum, rule: arithmetic, dtype: [float32, int32], attributes: {reduction: add}, inputs: {x: [1, 2], indices: [1, 1], updates: [3, 4]}, expect: [1, 9]}
  - {name: a product, rule: arithmetic, attributes: {reduction: mul}, inputs: {x: [5, 2], indices: [1, 1], updates: [3, 4]}, expect: [5, 24]}
  - {name: x takes part, rule: extremes, attributes: {reduction: max}, inputs: {x: [9, -5], indices: [0, 1, 1], updates: [3, -2, -4]}, expect: [9, -2]}
  - {name: three values, rule: mean, attributes: {reduction: mean}, inputs: {x: [7, 1], indices: [1, 1], updates: [3, 8]}, expect: [7, 4]}
  - {name: halves go down, rule: integer-mean, dtype: int32, attributes: {reduction: mean}, inputs: {x: [1, -1], indices: [0, 1], updates: [2, -2]}, expect: [1, -2]}
  - {name: true plus true, rule: bool-reduction, dtype: bool, attributes: {reduction: add}, inputs: {x: [true, false], indices: [0, 1], updates: [true, false]}, expect: [true, false]}
  - {name: NaN on either side, rule: reduced-specials, attributes: {reduction: min}, inputs: {x: [nan, 1], indices: [0, 1], updates: [1, nan]}, expect: [nan, nan]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], inputs: {x: [nan, inf, 0], indices: [1, 2], updates: [-inf, -0.0]}, expect: [nan, -inf, -0.0]}
generate:
  - {using: indexing.scatter_elements, values: [moved], attributes: {reduction: [null, null, none]}, weight: 3}
  - {using: indexing.scatter_elements, values: [ordinary, nonzero, any], opsets: [16, 18], attributes: {reduction: [add, mul, max, min]}, weight: 4}
  - {using: indexing.scatter_elements, values: [ordinary, nonzero, any], opsets: [29], attributes: {reduction: [null, add, mul, max, min, mean, mean, mean]}}
  - {using: indexing.large_scatter_elements, values: [noise], size: large, attributes: {reduction: [null]}}
  - {using: indexing.large_scatter_elements, values: [whole], size: large, dtypes: {T: [floats]}, opsets: [18], attributes: {reduction: [add, add, max, min]}, weight: 0.5}
  - {using: indexing.large_added_elements, values: [exact], size: large, dtypes: {T: [floats, int32, int64]}, opsets: [16], attributes: {reduction: [add]}}
