format: 2
op: written_rotary_embedding
summary: A rotary position embedding written out, which runtimes fuse.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {x: [l, h, m, 4], cosines: [1, 1, m, 4], sines: [1, 1, m, 4]}
  nodes:
    - rotated = concat(neg(slice(x, [2], [end], [3], [1])), slice(x, [0], [2], [3], [1]), axis=-1)
    - y = add(mul(x, cosines), mul(rotated, sines))
