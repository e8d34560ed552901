format: 2
op: negated_comparison
summary: The negation of a comparison, or two comparisons joined.
graph:
  inputs: {a: [m, n], b: [m, n]}
  choices:
    form: ["logical_not(f(a, b))", "logical_or(f(a, b), equal(a, b))", "logical_and(f(a, 1), f(a, 2))"]
    f: [less, greater, equal, less_or_equal]
  nodes:
    - y = form
