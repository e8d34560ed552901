format: 2
op: interpolate
summary: Resizes the spatial axes by a factor, as torch does.
inputs:
  x: {type: T, says: "(N, C, D1, ...), with 1 to 3 spatial axes."}
outputs: {y: T}
attributes:
  scale_factor: {type: floats, required: true}
  mode: {type: string, default: nearest, values: [nearest, nearest-exact, linear, area]}
  align_corners: {type: bool, default: false, says: Only for linear.}
  recompute_scale_factor: {type: bool, default: false}
dtypes:
  T: [floats]
accuracy: composite
effort: 0.8
bindings:
  torch: nn.functional.interpolate
rules:
  formula:
    says: >-
      Each length is multiplied by its factor and floored. nearest takes element floor(i / factor), and nearest-exact
      floor((i + 0.5) / factor). linear blends the two around (i + 0.5) / factor - 0.5. area is an adaptive average pool.
    promised_by: all
    basis: The text names OpenCV's and Pillow's modes, which these are.
  align-corners: {says: "With align_corners, the first and last results lie on the first and last elements.", promised_by: all, when: {align_corners: true}}
  given-factor:
    says: Where flooring changes the ratio of the lengths, the factor is still the one given, unless it is recomputed.
    promised_by: all
  coordinate-edge:
    says: A coordinate that is a whole number in exact arithmetic names that element.
    promised_by: []
    basis: torch computes it in float32, from a rounded reciprocal.
  shortcut-length:
    says: The given factor also holds where the new length equals the old, or is twice that.
    promised_by: []
    basis: Some of torch's kernels then copy or repeat the elements.
cases:
  - {name: halves, rule: formula, attributes: {scale_factor: [2], mode: linear}, inputs: {x: [[[0, 8]]]}, expect: [[[0, 2, 6, 8]]]}
  - {name: the ends stay, rule: align-corners, attributes: {scale_factor: [2], mode: linear, align_corners: true}, inputs: {x: [[[0, 9]]]}, expect: [[[0, 3, 6, 9]]]}
  - {name: five elements make two, rule: given-factor, attributes: {scale_factor: [0.5], mode: linear}, inputs: {x: [[[0, 4, 8, 12, 16]]]}, expect: [[[2, 10]]]}
  - {name: three over one and a half, rule: coordinate-edge, attributes: {scale_factor: [1.5]}, inputs: {x: [[[1, 2, 3, 4]]]}, expect: [[[1, 1, 2, 3, 3, 4]]]}
  - {name: the length stays, rule: shortcut-length, attributes: {scale_factor: [1.25]}, inputs: {x: [[[1, 2]]]}, expect: [[[1, 1]]]}
generate:
  - {using: framework.interpolate, values: [distinct, ordinary]}
  - {using: framework.interpolate, size: large, values: [positive]}
