format: 2
op: reciprocal_product
summary: Multiplies by a reciprocal, which optimisers turn into a division.
effort: 1.5
graph:
  inputs: {a: [m, n], b: {shape: [m, n], values: [{among: [-2, 1, 2, 4]}, nonzero]}}
  choices:
    inverse: ["div(1, b)", "div(1, b)", "reciprocal(b)", "pow(b, -1)"]
  nodes:
    - y = mul(a, inverse)
