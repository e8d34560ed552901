# For ops that combine the bits of two integer tensors.
format: 1
dtypes:
  T: [integers]
effort: 0.6
