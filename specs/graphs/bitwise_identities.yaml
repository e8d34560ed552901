format: 2
op: bitwise_identities
summary: Bitwise ops with constants that change nothing or decide the result.
dtypes: {T: [int32, int64, uint8, uint32]}
graph:
  inputs: {a: [m, n], b: [n]}
  choices:
    form:
      - bitwise_and(a, 0)
      - bitwise_or(a, 0)
      - bitwise_xor(a, a)
      - bitwise_not(bitwise_not(a))
      - bitwise_and(bitwise_not(a), bitwise_not(b))
      - bitwise_or(bitwise_and(a, b), a)
  nodes:
    - y = add(form, b)
