format: 2
op: roi_align
summary: Cuts each region of an image into bins, and pools evenly spaced bilinear samples in each bin.
inputs:
  x: T
  rois: {type: T, says: "A row of x1, y1, x2, y2 for each region."}
  batch_indices: int64
outputs: {y: T}
attributes:
  mode: {type: string, default: avg, values: [avg, max]}
  output_height: {type: int, default: 1, values: [2, 3]}
  output_width: {type: int, default: 1, values: [2, 4]}
  sampling_ratio: {type: int, default: 0, values: [0, 1, 2, 3]}
  spatial_scale: {type: float, default: 1, values: [0.5, 0.0625, 0.3]}
  coordinate_transformation_mode:
    type: string
    default: half_pixel
    default_below: {16: output_half_pixel}
    values: [half_pixel, output_half_pixel]
dtypes:
  T: [floats]
accuracy: composite
effort: 0.7
propagation: none
bindings:
  onnx: {op: RoiAlign, opsets: [11, 16, 22]}
rules:
  formula:
    says: >-
      The corners are multiplied by spatial_scale. A bin is the mean of a square of sampling_ratio samples a side,
      each in the middle of its share of the bin.
    promised_by: [onnx]
  half-pixel:
    says: With half_pixel, the default from opset 16, 0.5 is taken off the corners.
    promised_by: [onnx]
    when: {coordinate_transformation_mode: half_pixel}
  shift-after-scaling:
    says: half_pixel's 0.5 comes off once the corners have been multiplied by spatial_scale.
    promised_by: []
    basis: The text shifts the input coordinates, and does not say when. ONNX's reference scales first.
  adaptive:
    says: With a sampling_ratio of 0, the samples on each axis number the ceiling of the bin's length.
    promised_by: [onnx]
    when: {sampling_ratio: 0}
  max-of-samples:
    says: In max mode a bin is the largest of its interpolated samples.
    promised_by: []
    basis: ONNX's text and the paper that it cites say so, but its test takes the largest of the weighted neighbours.
  border:
    says: A sample within one element of the image moves to its edge, and one further out is 0.
    promised_by: []
  small-region:
    says: With output_half_pixel, a region is at least one element wide and high.
    promised_by: []
cases:
  - {name: one sample in the middle, rule: formula, opset: 11, attributes: {sampling_ratio: 1, spatial_scale: 0.5}, inputs: {x: [[[[0, 0], [0, 0]]], [[[1, 2], [3, 6]]]], rois: [[0, 0, 2, 2]], batch_indices: [1]}, expect: [[[[3]]]]}
  - {name: bins on the elements, rule: half-pixel, opset: [16, 22], attributes: {sampling_ratio: 1, output_width: 2}, inputs: {x: [[[[1, 2], [3, 6]]]], rois: [[0, 1, 2, 2]], batch_indices: [0]}, expect: [[[[3, 6]]]]}
  - {name: half an element of x, rule: shift-after-scaling, opset: 16, attributes: {sampling_ratio: 1, spatial_scale: 0.5}, inputs: {x: [[[[1, 2], [3, 6]]]], rois: [[0, 0, 4, 4]], batch_indices: [0]}, expect: [[[[3]]]]}
  - {name: three samples across, rule: adaptive, opset: 16, inputs: {x: [[[[0, 9, 0]]]], rois: [[0, 0, 3, 1]], batch_indices: [0]}, expect: [[[[3]]]]}
  - {name: the largest sample is a blend, rule: max-of-samples, opset: 11, attributes: {mode: max, sampling_ratio: 1}, inputs: {x: [[[[1, 2], [3, 6]]]], rois: [[0, 0, 1, 1]], batch_indices: [0]}, expect: [[[[3]]]]}
  - {name: near and far outside, rule: border, opset: 16, attributes: {sampling_ratio: 1, output_width: 2}, inputs: {x: [[[[5]]]], rois: [[0.5, 0, 2.5, 1]], batch_indices: [0]}, expect: [[[[5, 0]]]]}
  - {name: a point grows to one element, rule: small-region, opset: 11, attributes: {sampling_ratio: 1}, inputs: {x: [[[[1, 2], [3, 6]]]], rois: [[0, 0, 0, 0]], batch_indices: [0]}, expect: [[[[3]]]]}
generate:
  - using: detection.roi_align
    values: [ordinary, distinct, positive, negative]
    attributes: {mode: [avg, avg, null, null, max]}
  - using: detection.roi_align
    size: large
    attributes: {mode: [avg], output_height: [7], output_width: [7], sampling_ratio: [2], spatial_scale: [0.25]}
    values: [ordinary]
