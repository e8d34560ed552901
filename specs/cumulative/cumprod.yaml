format: 2
op: cumprod
summary: Gives the running product along an axis.
uses: [scans, axis-from-back]
propagation: smooth
bindings:
  onnx: {op: CumProd, opsets: [26]}
  tensorflow: Cumprod
  torch: cumprod
  jax: lax.cumprod
  tfjs: cumprod
rules:
  formula:
    says: y[i] is the product of x[0] to x[i] along the axis.
    promised_by: all
cases:
  - {name: down the columns, rule: [formula, negative-axis], dtype: [float32, int32], inputs: {x: [[2, 3], [5, 7]], axis: -2}, expect: [[2, 3], [10, 21]]}
  - {name: exclusive, rule: exclusive, attributes: {exclusive: true}, inputs: {x: [2, 3, 5], axis: 0}, expect: [1, 2, 6]}
  - {name: reversed, rule: reverse, attributes: {reverse: true}, inputs: {x: [2, 3, 5], axis: 0}, expect: [30, 15, 5]}
  - {name: both, rule: [exclusive, reverse], attributes: {exclusive: true, reverse: true}, inputs: {x: [2, 3, 5], axis: 0}, expect: [15, 5, 1]}
  - {name: a zero is left out of its own product, rule: exclusive, attributes: {exclusive: true}, inputs: {x: [3, 0, 2], axis: 0}, expect: [1, 3, 0]}
generate:
  - using: cumulative.scan
    values: [ordinary, whole, nonzero, near-one, near-one, zeros, big-integers, nan, infinity, {among: [1, 1, 1, 1, 1, -1, -1, -1, 2, 0.5]}, {among: [1, 1, 1, -1, 3, 127, 46337]}]
  - {using: cumulative.long_scan, size: large, weight: 1.5, with: {needles: factors}}
