format: 2
op: dft
summary: The discrete Fourier transform along one axis, or its inverse.
inputs:
  x: {type: T, says: "The last axis holds a real part, and an imaginary part if its length is 2."}
  dft_length: {type: I, optional: true, static: true, says: A scalar.}
  axis: {type: int64, optional: true, static: true, says: "A scalar. Left out, it is -2, or 1 before opset 20."}
outputs: {y: T}
attributes:
  inverse: {type: bool, default: false}
  onesided: {type: bool, default: false}
dtypes:
  T: [floats]
  I: [int32, int64]
accuracy: accumulation
propagation: smooth
bindings:
  onnx: {op: DFT, opsets: [17, 20], legacy_below: 20}
  tensorflow: FFT
  torch: fft.fft
  jax: numpy.fft.fft
  tfjs: spectral.fft
rules:
  formula:
    says: y[k] is the sum of x[n] * exp(-2 pi i k n / N) over n.
    promised_by: all
  inverse:
    says: The inverse has the opposite sign in the exponent, and is divided by N.
    promised_by: all
    when: {inverse: true}
  onesided:
    says: The spectrum of a real signal is given, or taken, as its first N // 2 + 1 bins. For m bins, N defaults to 2m - 2.
    promised_by: all
    when: {onesided: true}
  dft-length:
    says: dft_length sets N. The input is cut to fit, or filled with zeros at its end.
    promised_by: all
    when: {dft_length: given}
  axis:
    says: axis names the axis to transform. A negative one counts from the back, the axis of the parts included.
    promised_by: all
    when: {axis: given}
  default-axis:
    says: Without axis, the transform is along the last signal axis, or before opset 20 along axis 1.
    promised_by: all
  one-point:
    says: The transform of one point is that point.
    promised_by: all
  missing-bins:
    says: A one-sided inverse fills the spectrum up to N // 2 + 1 bins with zeros, and mirrors it only then.
    promised_by: all
  surplus-bins:
    says: A one-sided inverse reads only the first N // 2 + 1 bins.
    promised_by: [tensorflow, torch, jax]
    basis: ONNX's description of onesided can be read to allow one bin more, and that of dft_length to allow N.
  not-hermitian:
    says: A one-sided inverse ignores the imaginary parts of bin 0 and bin N / 2, which no real signal has.
    promised_by: [torch, jax]
    basis: torch says so, and JAX follows NumPy, which does.
cases:
  - {name: a delayed pulse, rule: formula, dtype: floats, opset: [17, 20], inputs: {x: [[[0], [1], [0], [0]]]}, expect: [[[1, 0], [0, -1], [-1, 0], [0, 1]]]}
  - {name: by default the last signal axis, rule: default-axis, inputs: {x: [[[[1], [2]]]]}, expect: [[[[3, 0], [-1, 0]]]]}
  - {name: by default axis 1 at first, rule: default-axis, opset: 17, inputs: {x: [[[[1], [2]]]]}, expect: [[[[1, 0], [2, 0]]]]}
  - {name: one bin gives a turning point, rule: inverse, attributes: {inverse: true}, inputs: {x: [[[0, 0], [4, 0], [0, 0], [0, 0]]]}, expect: [[[1, 0], [0, 1], [-1, 0], [0, -1]]]}
  - {name: three bins of four, rule: onesided, attributes: {onesided: true}, inputs: {x: [[[1], [2], [3], [4]]]}, expect: [[[10, 0], [-2, 2], [-2, 0]]]}
  - {name: back from three bins, rule: onesided, attributes: {onesided: true, inverse: true}, inputs: {x: [[[10, 0], [-2, 2], [-2, 0]]]}, expect: [[[1], [2], [3], [4]]]}
  - {name: one real point, rule: one-point, attributes: {onesided: true}, inputs: {x: [[[3]]]}, expect: [[[3, 0]]]}
  - {name: cut to two, rule: dft-length, inputs: {x: [[[1], [2], [9]]], dft_length: 2}, expect: [[[3, 0], [-1, 0]]]}
  - {name: filled to two, rule: dft-length, inputs: {x: [[[5]]], dft_length: 2}, expect: [[[5, 0], [5, 0]]]}
  - {name: the first axis from the back, rule: axis, opset: [17, 20], inputs: {x: [[[1]], [[2]]], axis: -3}, expect: [[[3, 0]], [[-1, 0]]]}
  - {name: a third bin is not read, rule: surplus-bins, attributes: {onesided: true, inverse: true}, inputs: {x: [[[4, 0], [2, 0], [9, 9]]], dft_length: 2}, expect: [[[3], [1]]]}
  - {name: stray imaginary parts, rule: not-hermitian, attributes: {onesided: true, inverse: true}, inputs: {x: [[[4, 7], [2, 9]]]}, expect: [[[3], [1]]]}
  - {name: two bins of three, rule: missing-bins, attributes: {onesided: true, inverse: true}, inputs: {x: [[[0, 0], [2, 0]]], dft_length: 4}, expect: [[[1], [0], [-1], [0]]]}
generate:
  - {using: signal.dft, values: [ordinary, ordinary, whole, zeros, positive], weight: 3}
  - {using: signal.dft, attributes: {inverse: [true], onesided: [true]}, values: [ordinary]}
  - {using: signal.long_dft, size: large, values: [ordinary], weight: 2}
