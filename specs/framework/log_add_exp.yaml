format: 2
op: log_add_exp
summary: The logarithm of the sum of two exponentials.
uses: [function_of_two]
bindings:
  torch: logaddexp
  jax: numpy.logaddexp
rules:
  formula: {says: y is log(exp(a) + exp(b))., promised_by: all}
  no-overflow:
    says: y is right even where the exponentials are too large or too small for the dtype.
    promised_by: all
    basis: Both texts give this as the op's purpose.
  infinity: {says: "-inf adds nothing, and +inf gives +inf.", promised_by: all, basis: These are the formula's limits.}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[0], [1]], b: [0, 1]}, expect: [[0.693147181, 1.31326169], [1.31326169, 1.69314718]]}
  - {name: far from 0, rule: no-overflow, inputs: {a: [1000, -1000], b: [1000, -1000]}, expect: [1000.69315, -999.306853]}
  - {name: infinities, rule: infinity, inputs: {a: [-inf, -inf, inf], b: [2, -inf, inf]}, expect: [2, -inf, inf]}
