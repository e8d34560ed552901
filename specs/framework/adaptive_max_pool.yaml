format: 2
op: adaptive_max_pool
summary: Gives the largest element of each of a given number of windows.
uses: [adaptive]
bindings:
  torch: nn.functional.adaptive_max_pool2d
rules:
  formula: {says: y is the largest element of each window. A length that is a multiple of the output's has equal windows., promised_by: all}
cases:
  - {name: two halves, rule: formula, attributes: {output_size: [2]}, inputs: {x: [[[1, 3, 5, 7]]]}, expect: [[[3, 7]]]}
  - {name: a shared element, rule: uneven-windows, attributes: {output_size: [2]}, inputs: {x: [[[1, 3, 5]]]}, expect: [[[3, 5]]]}
