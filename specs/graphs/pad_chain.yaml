format: 2
op: pad_chain
summary: Two pads in a row, a pad of nothing, or a pad that a slice undoes.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    form:
      - pad(pad(x, [0, 1, 0, 1], 0), [1, 1, 0, 0], 0)
      - pad(x, [0, 0, 0, 0])
      - slice(pad(x, [0, 1, 0, 1]), [1], [-1], [1])
      - pad(pad(x, [0, 1, 0, 0], mode=edge), [0, 1, 0, 0], mode=reflect)
      - pad(x, [0, 1, 0, -1])
  nodes:
    - y = neg(form)
