format: 2
op: whole_slice
summary: A slice that takes everything, or reverses an axis, which optimisers remove or replace.
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    taken:
      - slice(x, [0], [end], [1], [1])
      - slice(x, [0], [n], [1], [1])
      - slice(x, [0, 0], [m, n])
      - slice(x, [-1], [-end], [1], [-1])
      - slice(slice(x, [-1], [-end], [0], [-1]), [-1], [-end], [0], [-1])
  nodes:
    - y = neg(taken)
