format: 2
op: random_reduction
summary: Random graphs around reductions, scans, normalizations and losses.
effort: 3
graph:
  around: [reduction, cumulative, probability, normalization, loss]
