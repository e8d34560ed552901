format: 2
op: max_roi_pool
summary: Cuts each region of an image into bins of whole elements, and takes the largest in each.
inputs:
  x: T
  rois: {type: T, says: "A row of batch index, x1, y1, x2, y2 for each region."}
outputs: {y: T}
attributes:
  pooled_shape: {type: ints, required: true, values: [[1, 1], [1, 2], [2, 1], [2, 2], [3, 5]]}
  spatial_scale: {type: float, default: 1, values: [0.5, 0.0625]}
dtypes:
  T: [floats]
effort: 0.6
propagation: none
bindings:
  onnx: {op: MaxRoiPool, opsets: [11, 22]}
rules:
  formula:
    says: The corners are multiplied by spatial_scale, the region is cut into equal bins, and each gives its largest element.
    promised_by: [onnx]
  bin-edges:
    says: Corners round half away from zero and are both inside. A bin takes every element that it touches, or is 0 with none.
    promised_by: []
    basis: ONNX does not say. This covers each bin whose result would change if its edges moved by one element.
cases:
  - name: a peak well inside the region
    rule: formula
    attributes: {pooled_shape: [1, 1], spatial_scale: 0.5}
    inputs: {x: [[[[-5, -5, -5, -5, 9], [-5, -2, -5, -5, 9], [-5, -5, -5, -5, 9]]]], rois: [[0, 0, 0, 4, 4]]}
    expect: [[[[-2]]]]
  - {name: two bins share the middle element, rule: bin-edges, attributes: {pooled_shape: [1, 2]}, inputs: {x: [[[[1, 5, 2, 9]]]], rois: [[0, 0, 0, 2, 0]]}, expect: [[[[5, 5]]]]}
generate:
  - using: detection.max_roi_pool
    values: [ordinary, distinct, negative]
  - {using: detection.max_roi_pool, size: large, attributes: {pooled_shape: [[2, 2]], spatial_scale: [0.0625]}, values: [ordinary]}
