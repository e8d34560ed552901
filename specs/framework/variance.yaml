format: 2
op: variance
summary: The variance of elements along axes.
uses: [listed_axes, spread]
bindings:
  torch: var
  jax: numpy.var
rules:
  formula: {says: "y is the sum of the squared deviations from the mean, over the divisor.", promised_by: all}
cases:
  - {name: each row of a sample, rule: [formula, correction, kept-axes], attributes: {axes: [-1], keepdims: true}, inputs: {x: [[1, 3, 5], [0, 4, 8]]}, expect: [[4], [16]]}
  - {name: a whole population, rule: all-axes, attributes: {correction: 0}, inputs: {x: [[1, 4], [4, 1]]}, expect: 2.25}
  - {name: a large mean, rule: centred-variance, inputs: {x: [9999, 10000, 10001]}, expect: 1}
