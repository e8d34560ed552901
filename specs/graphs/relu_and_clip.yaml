format: 2
op: relu_and_clip
summary: A relu beside a clip, which optimisers merge into one clip.
graph:
  inputs: {x: [m, n]}
  choices:
    form: ["clip(relu(x), low, 2)", "clip(relu(x), low, 2)", "relu(clip(x, low, 2))"]
    low: [-1, 1]
  nodes:
    - y = form
