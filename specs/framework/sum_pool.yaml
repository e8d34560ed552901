format: 2
op: sum_pool
summary: An average pool with a divisor of the caller's own, which is torch's divisor_override.
inputs:
  x: {type: T, says: "(N, C, H, W) or (N, C, D, H, W)"}
outputs: {y: T}
attributes:
  kernel_shape: {type: ints, required: true}
  strides: {type: ints, required: true}
  padding: {type: ints, required: true, says: "For both ends of each axis, and at most half the kernel."}
  divisor: {type: int, required: true, values: [1, 3, 8]}
  count_include_pad: {type: bool, default: true}
dtypes:
  T: [floats]
accuracy: accumulation
effort: 0.4
bindings:
  torch: nn.functional.avg_pool2d
rules:
  formula: {says: "y is the sum of each window over divisor, whatever the window holds and count_include_pad says.", promised_by: all}
cases:
  - name: a padded window has the same divisor
    rule: formula
    attributes: {kernel_shape: [1, 2], strides: [1, 1], padding: [0, 1], divisor: 8, count_include_pad: false}
    inputs: {x: [[[[8, 16]]]]}
    expect: [[[[1, 3, 2]]]]
generate:
  - {using: framework.sum_pool, values: [ordinary, positive]}
  - {using: framework.sum_pool, size: large, values: [positive]}
