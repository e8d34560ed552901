format: 2
op: random_context
summary: Random graphs around the patterns.
effort: 5
graph:
  around: [graphs]
