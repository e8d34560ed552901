format: 2
op: std
summary: The standard deviation of elements along axes.
uses: [listed_axes, spread]
bindings:
  torch: std
  jax: numpy.std
rules:
  formula: {says: "y is the root of the sum of the squared deviations from the mean, over the divisor.", promised_by: all}
cases:
  - {name: each row of a sample, rule: [formula, correction, kept-axes], attributes: {axes: [-1], keepdims: true}, inputs: {x: [[1, 3, 5], [0, 4, 8]]}, expect: [[2], [4]]}
  - {name: a whole population, rule: all-axes, attributes: {correction: 0}, inputs: {x: [[1, 4], [4, 1]]}, expect: 1.5}
  - {name: a large mean, rule: centred-variance, inputs: {x: [9999, 10000, 10001]}, expect: 1}
