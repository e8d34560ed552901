format: 2
op: hypot
summary: The length of the hypotenuse of each pair of legs.
uses: [function_of_two]
bindings:
  torch: hypot
  jax: numpy.hypot
rules:
  formula: {says: y is sqrt(a * a + b * b)., promised_by: all}
  squares-out-of-range:
    says: y is right even where the squares are too large or too small for the dtype.
    promised_by: [jax]
    basis: JAX calls the op more stable than its formula. torch gives only the formula.
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[3], [0]], b: [-4, 0]}, expect: [[5, 3], [4, 0]]}
  - {name: squares past float32, rule: squares-out-of-range, inputs: {a: [3e+30], b: [4e+30]}, expect: [5e+30]}
