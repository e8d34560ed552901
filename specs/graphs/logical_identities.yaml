format: 2
op: logical_identities
summary: Logical ops with constants and negations.
dtypes: {T: [bool]}
graph:
  inputs: {a: [m, n], b: [n]}
  choices:
    form:
      - logical_and(a, true)
      - logical_or(a, false)
      - logical_xor(a, true)
      - logical_not(logical_not(a))
      - logical_and(logical_not(a), logical_not(b))
      - equal(a, true)
      - logical_or(a, logical_not(a))
  nodes:
    - y = logical_xor(form, b)
