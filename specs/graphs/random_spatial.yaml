format: 2
op: random_spatial
summary: Random graphs around convolutions, pools, resampling and detection.
effort: 2
graph:
  around: [convolution, pooling, resampling, detection]
