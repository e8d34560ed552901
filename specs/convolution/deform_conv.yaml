format: 2
op: deform_conv
summary: A convolution in which each tap of each window samples x at a shifted, fractional place.
uses: [sliding, filters]
inputs:
  x: {type: T, says: "(N, C, D1, ..., Dn)"}
  w: {type: T, says: "(M, C / group, K1, ..., Kn)"}
  offset: {type: T, says: "(N, offset_group * taps * n, O1, ..., On)"}
  bias: {type: T, optional: true, says: (M)}
  mask: {type: T, optional: true, says: "(N, offset_group * taps, O1, ..., On)"}
outputs: {y: T}
attributes:
  offset_group: {type: int, default: 1}
dtypes:
  T: [floats]
accuracy: composite
effort: 0.6
propagation: none
bindings:
  onnx: {op: DeformConv, opsets: [19, 22]}
rules:
  formula:
    says: As conv, but each tap reads x by linear interpolation at its place plus its offset, given axis by axis.
    promised_by: all
    basis: The order of offset's channels (group, tap, axis) is that of the cited papers' code and of ONNX's own tests.
  border:
    says: A sample less than one place outside the image blends the edge with zeros, even where there is no padding.
    promised_by: []
    basis: The text makes any sample outside the padded image 0. The cited papers' interpolation fades to 0.
  offset-group:
    says: The channels are cut into offset_group runs, each with its own offsets and mask.
    promised_by: all
    when: {offset_group: {not: 1}}
  mask:
    says: Each sample is multiplied by its element of mask.
    promised_by: all
    when: {mask: given}
  bias:
    says: bias[m] is added once to every element of output channel m, and mask does not scale it.
    promised_by: all
    when: {bias: given}
cases:
  - name: a half down and a quarter across
    rule: formula
    attributes: {strides: [2, 2]}
    inputs: {x: [[[[0, 4], [16, 20]]]], w: [[[[1]]]], offset: [[[[0.5]], [[0.25]]]]}
    expect: [[[[9]]]]
  - {name: half a place outside, rule: border, inputs: {x: [[[[8]]]], w: [[[[1]]]], offset: [[[[-0.5]], [[0]]]]}, expect: [[[[4]]]]}
  - name: each channel has its own shift and filter
    rule: [offset-group, group]
    attributes: {offset_group: 2, group: 2, strides: [1, 2]}
    inputs: {x: [[[[1, 2]], [[3, 4]]]], w: [[[[1]]], [[[10]]]], offset: [[[[0]], [[1]], [[0]], [[0]]]]}
    expect: [[[[2]], [[30]]]]
  - {name: the bias is not masked, rule: [mask, bias], inputs: {x: [[[[8]]]], w: [[[[1]]]], offset: [[[[0]], [[0]]]], bias: [1], mask: [[[[0.25]]]]}, expect: [[[[3]]]]}
  - name: with no offsets it is conv
    rule: [pads, strides, dilations]
    attributes: {pads: [0, 1, 0, 0], strides: [1, 2], dilations: [1, 2]}
    inputs: {x: [[[[1, 2, 3, 4]]]], w: [[[[1, 10]]]], offset: [[[[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]]]]}
    expect: [[[[20, 42]]]]
generate:
  - using: convolution.deform_conv
    values: {x: [ordinary, whole, positive], w: [ordinary, whole, zeros], bias: [large], mask: [probability, zeros]}
  - {using: convolution.deform_conv, size: large, values: {x: [positive], w: [positive], mask: [probability]}, weight: 1.5}
