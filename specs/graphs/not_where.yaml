format: 2
op: not_where
summary: A where on a negated condition, which optimisers turn into swapped branches.
graph:
  inputs: {condition: {shape: [m, n], dtype: bool}, a: [m, n], b: [n]}
  nodes:
    - y = where(logical_not(condition), a, b)
