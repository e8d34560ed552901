format: 2
op: concat_chain
summary: A concat of concats, or of an empty tensor, which optimisers flatten.
graph:
  inputs: {a: [m, n], b: [m, n], none: [0, n]}
  choices:
    form:
      - concat(concat(a, b, axis=0), a, axis=0)
      - concat(concat(a, b, axis=1), concat(b, a, axis=1), axis=1)
      - concat(a, none, b, axis=0)
      - concat(concat(a, b, axis=0), concat(b, b, axis=0), axis=1)
  nodes:
    - y = form
