format: 2
op: reduce_prod
summary: Multiplies elements along axes.
uses: [reduces]
propagation: smooth
bindings:
  onnx: {op: ReduceProd, opsets: [11, 13, 18]}
  tensorflow: Prod
  torch: prod
  jax: numpy.prod
  tfjs: prod
rules:
  formula:
    says: y is the product of the elements along the reduced axes.
    promised_by: all
  empty-set:
    says: A set of no elements gives 1.
    promised_by: all
cases:
  - name: each row
    rule: [formula, negative-axes, dropped-axes]
    dtype: [float32, int32]
    attributes: {keepdims: false}
    inputs: {x: [[1, -2, 7], [4, 5, -6]], axes: [-1]}
    expect: [-14, -120]
  - {name: no axes, rule: all-axes, inputs: {x: [[1, -2, 7], [4, 5, -6]]}, expect: [[1680]]}
  - {name: rank 0, rule: scalar, inputs: {x: -3}, expect: -3}
  - {name: each element alone, rule: no-op, attributes: {noop_with_empty_axes: true}, inputs: {x: [3, -2], axes: []}, expect: [3, -2]}
  - {name: no elements, rule: empty-set, inputs: {x: [[], []], axes: [1]}, expect: [[1], [1]]}
  - {name: int64 past 2^53, rule: wide-integers, dtype: int64, inputs: {x: [3002399751580331, 3]}, expect: [9007199254740993]}
generate:
  - using: reduction.axes
    with: {fold: product}
    values: [ordinary, whole, nonzero, near-one, near-one, zeros, big-integers, nan, infinity, {among: [1, 1, 1, 1, 1, -1, -1, -1, 2, 0.5]}, {among: [1, 1, 1, -1, 3, 127, 46337]}]
  - {using: reduction.long_axes, size: large, weight: 2, with: {needles: factors}}
