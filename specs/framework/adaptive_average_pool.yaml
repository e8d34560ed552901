format: 2
op: adaptive_average_pool
summary: Gives the mean of each of a given number of windows.
uses: [adaptive]
accuracy: accumulation
bindings:
  torch: nn.functional.adaptive_avg_pool2d
rules:
  formula: {says: y is the mean of each window. A length that is a multiple of the output's has equal windows., promised_by: all}
cases:
  - {name: two halves, rule: formula, attributes: {output_size: [2]}, inputs: {x: [[[1, 3, 5, 7]]]}, expect: [[[2, 6]]]}
  - {name: a shared element, rule: uneven-windows, attributes: {output_size: [2]}, inputs: {x: [[[1, 3, 5]]]}, expect: [[[2, 4]]]}
