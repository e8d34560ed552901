format: 1
extends: clip
cases:
  - name: the bounds of ReLU6
    rule: formula
    dtype: [float16, float32]
    inputs: {x: [-1, 3, 7], min: 0, max: 6}
    expect: [0, 3, 6]
