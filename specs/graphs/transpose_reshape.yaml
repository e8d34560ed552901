format: 2
op: transpose_reshape
summary: A transpose beside an op that changes the rank, which optimisers push through it.
effort: 1.5
graph:
  inputs: {x: [l, 1, n]}
  choices:
    form:
      - transpose(squeeze(t, [2]))
      - transpose(unsqueeze(t, [1]), perm=[2, 3, 0, 1])
      - transpose(reshape(t, [n, 1, l]), perm=[2, 1, 0])
      - transpose(gather(t, 0, axis=1))
      - shape(t)
      - reshape(t, [-1])
  nodes:
    - t = transpose(x, perm=[2, 0, 1])
    - y = form
