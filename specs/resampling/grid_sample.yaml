format: 2
op: grid_sample
summary: Samples each channel of x at the positions in a grid, where -1 and 1 are the edges.
uses: [copies]
inputs:
  x: T
  grid: {type: G, says: Its last axis holds a position that names the last axis of x first.}
outputs: {y: T}
attributes:
  mode:
    type: string
    default: linear
    default_below: {20: bilinear}
    values: [nearest, linear, cubic]
    says: Before opset 20 the blends are named bilinear and bicubic.
  padding_mode: {type: string, default: zeros, values: [zeros, border, reflection]}
  align_corners: {type: bool, default: false}
dtypes:
  T: [all]
  G: [floats]
accuracy: composite
propagation: none
bindings:
  onnx: {op: GridSample, opsets: [16, 20, 22]}
  torch: nn.functional.grid_sample
rules:
  formula:
    says: >-
      -1 and 1 are the outer edges of the end elements, and a result is by default the linear blend of the elements
      around its position. A blend of data that is not all finite is not judged.
    promised_by: all
  align-corners:
    says: With align_corners, -1 and 1 are the centres of the end elements.
    promised_by: all
    when: {align_corners: true}
  nearest:
    says: In nearest mode a result is the element nearest to its position.
    promised_by: all
    when: {mode: nearest}
  ties-to-even:
    says: A position exactly between two elements takes the one at the even index.
    promised_by: [onnx>=20]
    basis: Held to where the position has so few bits that float32 finds the tie exactly. Elsewhere both pass.
  cubic:
    says: In cubic mode a result blends four elements on each axis with Keys's filter, at a coefficient of -0.75.
    promised_by: all
    basis: torch gives the coefficient, and ONNX refers to torch's page.
    when: {mode: [cubic, bicubic]}
  integer-blend:
    says: Integers are blended as real numbers, and the result may be rounded either way.
    promised_by: all
    when: {dtype: integers, mode: {not: nearest}}
  zeros: {says: "With zeros, every element outside x is 0.", promised_by: all}
  border: {says: "With border, an element outside x is the nearest one inside.", promised_by: all}
  reflection: {says: "With reflection, x is mirrored at -1 and 1, again and again.", promised_by: all}
  cubic-border:
    says: With border, a cubic filter stays at its position outside x, and is not moved to the edge first.
    promised_by: []
  large-integers:
    promised_by: []
    basis: ONNX has integers computed in floating point, of no stated width, and cast back.
  wide-integers: {promised_by: []}
cases:
  - {name: the middle and a centre, rule: formula, inputs: {x: [[[[1, 2], [3, 6]]]], grid: [[[[0, 0], [0.5, -0.5]]]]}, expect: [[[[3, 2]]]]}
  - {name: corners are centres, rule: align-corners, attributes: {align_corners: true}, inputs: {x: [[[[1, 2], [3, 6]]]], grid: [[[[-1, 1], [1, 0.5]]]]}, expect: [[[[3, 5]]]]}
  - {name: special values are copied, rule: [nearest, nan, infinity, signed-zero], attributes: {mode: nearest}, inputs: {x: [[[[nan, inf, -0.0]]]], grid: [[[[0.6, 0], [-0.6, 0], [0.1, 0]]]]}, expect: [[[[-0.0, nan, inf]]]]}
  - {name: an integer past 2^53, rule: [large-integers, wide-integers], dtype: int64, attributes: {mode: nearest}, inputs: {x: [[[[9007199254740993]]]], grid: [[[[0, 0]]]]}, expect: [[[[9007199254740993]]]]}
  - {name: ties at 0.5 and 1.5, rule: ties-to-even, attributes: {mode: nearest}, inputs: {x: [[[[1, 2, 3, 4]]]], grid: [[[[-0.5, 0], [0, 0]]]]}, expect: [[[[1, 3]]]]}
  - {name: midway with weights of 19 and -3 in 32, rule: cubic, opset: [20, 22], attributes: {mode: cubic}, inputs: {x: [[[[32, 0, 64, 0]]]], grid: [[[[0, 0]]]]}, expect: [[[[35]]]]}
  - {name: integers midway, rule: integer-blend, dtype: [int32, uint8], inputs: {x: [[[[10, 30]]]], grid: [[[[0, 0]]]]}, expect: [[[[20]]]]}
  - {name: half outside and wholly outside, rule: zeros, inputs: {x: [[[[4, 8]]]], grid: [[[[1, 0], [-3, 0]]]]}, expect: [[[[4, 0]]]]}
  - {name: the edge goes on, rule: border, attributes: {padding_mode: border}, inputs: {x: [[[[4, 8]]]], grid: [[[[1, 0], [-3, 0]]]]}, expect: [[[[8, 4]]]]}
  - {name: mirrored once and twice, rule: reflection, attributes: {padding_mode: reflection}, inputs: {x: [[[[4, 8]]]], grid: [[[[1.5, 0], [3.5, 0]]]]}, expect: [[[[8, 4]]]]}
  - {name: an undershoot just outside, rule: cubic-border, opset: 20, attributes: {mode: cubic, padding_mode: border}, inputs: {x: [[[[0, 32]]]], grid: [[[[-1, 0]]]]}, expect: [[[[-3]]]]}
generate:
  - using: resampling.grid_sample
    values: [ordinary, distinct, large]
    dtypes: {T: [floats]}
    attributes: {mode: [linear, cubic, null]}
    weight: 3
  - using: resampling.grid_sample
    values: [distinct]
    dtypes: {T: [floats]}
    attributes: {mode: [nearest]}
  - using: resampling.grid_sample
    values: [moved]
    attributes: {mode: [nearest]}
  - using: resampling.grid_sample
    values: [{between: [20, 100]}]
    dtypes: {T: [integers]}
    attributes: {mode: [linear, cubic]}
    weight: 0.5
  - {using: resampling.warp, size: large, dtypes: {T: [floats]}, attributes: {mode: [linear]}, values: [ordinary]}
  - {using: resampling.warp, size: large, dtypes: {T: [floats]}, attributes: {mode: [nearest], padding_mode: [zeros]}, values: [ordinary], weight: 0.25}
  - {using: resampling.grid_sample, with: {far: true}, dtypes: {T: [float32]}, attributes: {padding_mode: [border, zeros]}, weight: 0.4}
