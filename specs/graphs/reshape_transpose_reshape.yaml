format: 2
op: reshape_transpose_reshape
summary: A transpose between reshapes, which runtimes take for a channel shuffle or a move between depth and space.
effort: 1.5
graph:
  inputs: {x: [n, 4 * c, 2, 4]}
  choices:
    form:
      - reshape(transpose(reshape(x, [n, 2, 2 * c, 2, 4]), perm=[0, 2, 1, 3, 4]), [n, -1, 2, 4])
      - reshape(transpose(reshape(x, [n, 2, 2, c, 2, 4]), perm=[0, 3, 4, 1, 5, 2]), [n, c, 4, 8])
      - reshape(transpose(reshape(x, [n, c, 2, 2, 2, 4]), perm=[0, 1, 4, 2, 5, 3]), [n, c, 4, 8])
      - reshape(transpose(reshape(x, [n, 4 * c, 1, 2, 2, 2]), perm=[0, 3, 5, 1, 2, 4]), [n, -1, 1, 2])
  nodes:
    - y = form
