format: 2
op: resize_by_one
summary: A resize that keeps or doubles each length, which optimisers remove or replace.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [1, c, h, w]}
  choices:
    resized:
      - resize(x, scales=[1, 1, 1, 1], mode=how)
      - resize(x, scales=[1, 1, 2, 2], mode=how)
      - resize(x, sizes=[1, c, 2 * h, w], mode=how)
      - resize(resize(x, scales=[1, 1, 2, 1], mode=how), scales=[1, 1, 1, 2], mode=how)
    how: [nearest, linear]
  nodes:
    - y = relu(resized)
