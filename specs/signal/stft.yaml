format: 2
op: stft
summary: Cuts a signal into frames, and gives the Fourier transform of each.
inputs:
  x: {type: T, says: "(batch, length, 1) if real, or (batch, length, 2)."}
  frame_step: {type: I, static: true}
  window: {type: T, optional: true}
  frame_length: {type: I, optional: true, static: true, says: "Left out, the length of window, or else of the signal."}
outputs: {y: T}
attributes:
  onesided: {type: bool, default: true}
dtypes:
  T: [floats]
  I: [int32, int64]
accuracy: accumulation
effort: 0.6
propagation: smooth
bindings:
  onnx: {op: STFT, opsets: [17]}
  tensorflow: signal.stft
  torch: stft
  tfjs: signal.stft
rules:
  formula:
    says: Frame f starts at f * frame_step, and only whole frames count. Each gives the first frame_length // 2 + 1 bins.
    promised_by: all
  window:
    says: Each frame is multiplied by the window first, in both its parts.
    promised_by: all
    when: {window: given}
  two-sided:
    says: Without onesided, each frame gives all its bins, and the signal may be complex.
    promised_by: all
    when: {onesided: false}
  whole-signal:
    says: With neither window nor frame_length, the whole signal is one frame.
    promised_by: all
    when: {window: absent, frame_length: absent}
  one-point:
    says: The transform of a frame of one point is that point.
    promised_by: all
cases:
  - name: a part of a frame is dropped
    rule: formula
    dtype: floats
    inputs: {x: [[[1], [2], [3], [5], [9]]], frame_step: 2, frame_length: 2}
    expect: [[[[3, 0], [-1, 0]], [[8, 0], [-2, 0]]]]
  - {name: the window sets the length, rule: window, inputs: {x: [[[1], [2], [3]]], frame_step: 1, window: [10, 1]}, expect: [[[[12, 0], [8, 0]], [[23, 0], [17, 0]]]]}
  - {name: a complex signal, rule: two-sided, attributes: {onesided: false}, inputs: {x: [[[1, 2], [3, 5]]], frame_step: 1, frame_length: 2}, expect: [[[[4, 7], [-2, -3]]]]}
  - {name: frames of one point, rule: one-point, inputs: {x: [[[1], [2]]], frame_step: 1, frame_length: 1}, expect: [[[[1, 0]], [[2, 0]]]]}
  - {name: one frame, rule: whole-signal, inputs: {x: [[[1], [2], [3], [4]]], frame_step: 1}, expect: [[[[10, 0], [-2, 2], [-2, 0]]]]}
generate:
  - {using: signal.stft, values: {x: [ordinary, ordinary, whole, zeros], window: [probability, positive]}}
  - {using: signal.long_stft, size: large, attributes: {onesided: [true]}, values: {window: [positive]}, weight: 2}
