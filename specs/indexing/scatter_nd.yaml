format: 2
op: scatter_nd
summary: Writes or folds updates into a copy of x, at the elements or slices that tuples of indices name.
uses: [scatters, indices, copies]
propagation: smooth
bindings:
  onnx: {op: ScatterND, opsets: [11, 13, 16, 18, 29]}
  tensorflow: TensorScatterUpdate
  torch: index_put
  jax: Array.at
  tfjs: tensorScatterUpdate
rules:
  formula:
    says: Each tuple on the last axis of indices holds coordinates in x, and the update in the tuple's place replaces what is there. The rest of x is kept.
    promised_by: all
  slices:
    says: A tuple that leaves axes of x over updates all of them.
    promised_by: all
  duplicates:
    says: Without a reduction, a place that several tuples name gets one of their updates, whichever it is.
    promised_by: [tensorflow, jax, tfjs]
    basis: ONNX forbids such indices, and torch's index_put leaves them undefined. TensorFlow and tfjs pick the last on a CPU, but warn that other devices do not.
  empty:
    says: With no tuples, y is x.
    promised_by: all
  empty-slices:
    says: Tuples may name slices that have no elements.
    promised_by: [onnx, torch, jax, tfjs]
    basis: TensorFlow refuses on purpose to write anything to an empty x.
  empty-tuples:
    says: A tuple of length 0 names the whole of x.
    promised_by: [onnx>=29]
    basis: Earlier opsets give the length of a tuple no lower limit, but do not speak of 0.
cases:
  - {name: two elements, rule: formula, dtype: numbers, inputs: {x: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0], [0, 2]], updates: [8, 9]}, expect: [[1, 2, 9], [8, 5, 6]]}
  - {name: a whole row, rule: slices, inputs: {x: [[1, 2], [3, 4]], indices: [[1]], updates: [[8, 9]]}, expect: [[1, 2], [8, 9]]}
  - {name: each axis has its own length, rule: negative-index, inputs: {x: [[1, 2, 3], [4, 5, 6]], indices: [[-2, -2]], updates: [9]}, expect: [[1, 9, 3], [4, 5, 6]]}
  - {name: no tuples, rule: empty, inputs: {x: [1, 2], indices: {shape: [0, 1], data: []}, updates: []}, expect: [1, 2]}
  - {name: an empty row, rule: empty-slices, inputs: {x: [[], []], indices: [[1]], updates: [[]]}, expect: [[], []]}
  - {name: all of x, rule: empty-tuples, inputs: {x: [1, 2], indices: [[]], updates: [[8, 9]]}, expect: [8, 9]}
  - {name: equal updates agree, rule: duplicates, inputs: {x: [1, 2], indices: [[1], [1]], updates: [9, 9]}, expect: [1, 9]}
  - {name: a sum of rows, rule: arithmetic, dtype: [float32, int32], attributes: {reduction: add}, inputs: {x: [[1, 2]], indices: [[0], [0]], updates: [[10, 20], [30, 40]]}, expect: [[41, 62]]}
  - {name: a product, rule: arithmetic, attributes: {reduction: mul}, inputs: {x: [5, 2], indices: [[1], [1]], updates: [3, 4]}, expect: [5, 24]}
  - {name: x takes part, rule: extremes, attributes: {reduction: min}, inputs: {x: [1, 5], indices: [[0], [1], [1]], updates: [3, 2, 4]}, expect: [1, 2]}
  - {name: three values, rule: mean, attributes: {reduction: mean}, inputs: {x: [7, 1], indices: [[1], [1]], updates: [3, 8]}, expect: [7, 4]}
  - {name: halves go down, rule: integer-mean, dtype: int64, attributes: {reduction: mean}, inputs: {x: [1, -1], indices: [[0], [1]], updates: [2, -2]}, expect: [1, -2]}
  - {name: true times false, rule: bool-reduction, dtype: bool, attributes: {reduction: mul}, inputs: {x: [true, true], indices: [[1]], updates: [false]}, expect: [true, false]}
  - {name: NaN on either side, rule: reduced-specials, attributes: {reduction: max}, inputs: {x: [nan, 1], indices: [[0], [1]], updates: [1, nan]}, expect: [nan, nan]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], inputs: {x: [nan, inf, 0], indices: [[1], [2]], updates: [-inf, -0.0]}, expect: [nan, -inf, -0.0]}
generate:
  - {using: indexing.scatter_nd, values: [moved], attributes: {reduction: [null, null, none]}, weight: 3}
  - {using: indexing.scatter_nd, values: [ordinary, nonzero, any], opsets: [16, 18], attributes: {reduction: [add, mul, max, min]}, weight: 4}
  - {using: indexing.scatter_nd, values: [ordinary, nonzero, any], opsets: [29], attributes: {reduction: [null, add, mul, max, min, mean, mean, mean]}, weight: 1.5}
  - {using: indexing.large_scatter_nd, values: [noise], size: large, attributes: {reduction: [null]}}
  - {using: indexing.large_scatter_nd, values: [whole], size: large, dtypes: {T: [floats]}, opsets: [18], attributes: {reduction: [add, add, max, min]}, weight: 0.5}
  - {using: indexing.large_added_rows, values: [exact], size: large, dtypes: {T: [floats, int32, int64]}, opsets: [16], attributes: {reduction: [add]}}
