format: 2
op: mel_weight_matrix
summary: Makes the matrix of triangular filters that takes a one-sided spectrum to bands on the mel scale.
inputs:
  num_mel_bins: {type: I, static: true}
  dft_length: {type: I, static: true}
  sample_rate: {type: I, static: true}
  lower_edge_hertz: {type: F, static: true}
  upper_edge_hertz: {type: F, static: true}
outputs: {y: T}
attributes:
  output_datatype: {type: dtype, default: float32, variable: T}
dtypes:
  T: [numbers]
  I: [int32, int64]
  F: [floats]
accuracy: composite
effort: 0.6
bindings:
  onnx: {op: MelWeightMatrix, opsets: [17]}
rules:
  formula:
    says: y has a row for each of the dft_length // 2 + 1 bins, and a column for each band.
    promised_by: all
  corners:
    says: >-
      Band i rises from corner i to 1 at corner i + 1, and falls to corner i + 2. Corners start at the lower edge, are
      1 / (num_mel_bins + 2) of the range in mel apart, and lie at bin floor(hertz * (dft_length + 1) / sample_rate).
    promised_by: []
    values_only: true
    basis: This is what ONNX's own test holds. Its text does not place the corners, and puts the last one at the upper edge.
cases:
  # 700 + hertz doubles from corner to corner: 0, 700 and 2100 Hz, which are bins 0, 1 and 3.
  - name: one band
    rule: [formula, corners]
    inputs: {num_mel_bins: 1, dft_length: 16, sample_rate: 10000, lower_edge_hertz: 0, upper_edge_hertz: 4900}
    expect: [[0], [1], [0.5], [0], [0], [0], [0], [0], [0]]
generate:
  - {using: signal.mel_bands}
  - {using: signal.mel_bands, size: large, dtypes: {T: [floats]}}
