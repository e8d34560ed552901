format: 2
op: erfc
summary: The complementary error function of each element.
uses: [activation]
effort: 0.3
bindings:
  tensorflow: Erfc
  torch: special.erfc
  jax: scipy.special.erfc
rules:
  formula: {says: "y is 1 - erf(x).", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [0, 1, -1]}, expect: [1, 0.15729920705028513, 1.8427007929497148]}
  - {name: the limits, rule: infinity, inputs: {x: [-inf, inf]}, expect: [2, 0]}
