format: 2
op: random_layout
summary: Random graphs around the ops that move, pick or make elements.
effort: 4
graph:
  around: [layout, slicing, indexing, creation, ordering, counting]
