format: 2
op: xlog1py
summary: Multiplies a by log(1 + b), and gives 0 where a is 0.
uses: [function_of_two]
propagation: none
bindings:
  tensorflow: Xlog1py
  torch: special.xlog1py
  jax: scipy.special.xlog1py
rules:
  formula: {says: y is a * log(1 + b)., promised_by: all}
  zero-factor: {says: "Where a is 0, y is 0, though the logarithm is infinite or has no value.", promised_by: all}
  zero-with-nan:
    says: Where b is NaN, so is y, even if a is 0.
    promised_by: [torch]
    basis: TensorFlow gives 0 wherever a is 0, and JAX does not say.
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[2], [-1]], b: [0, 1]}, expect: [[0, 1.38629436], [-0.0, -0.693147181]]}
  - {name: at the pole and outside the domain, rule: zero-factor, inputs: {a: [0, 0, 0], b: [-1, -2, inf]}, expect: [0, 0, 0]}
  - {name: NaN outranks 0, rule: zero-with-nan, inputs: {a: [0], b: [nan]}, expect: [nan]}
