roi_align:
  test_roialign_mode_max: >-
    The text computes each sample by bilinear interpolation and then pools the samples. The test takes the largest of
    a sample's four weighted neighbours, and never adds them up.
