format: 2
op: negated_operands
summary: Arithmetic on negated operands, where optimisers move or drop the signs.
graph:
  inputs: {a: [m, n], b: [n]}
  choices:
    form:
      - add(a, neg(b))
      - sub(a, neg(b))
      - mul(neg(a), neg(b))
      - neg(sub(a, b))
      - max(neg(a), neg(b))
      - less(neg(a), neg(b))
      - add(a, mul(b, -1))
  nodes:
    - y = form
