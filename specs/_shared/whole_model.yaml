# With the part `graph`, this is the spec of a user's model.
format: 2
summary: The model as a whole, and the parts that it was cut into.
rules:
  composition:
    says: A model gives what its nodes give, one after another, as nearly as rounding allows.
    promised_by: all
    basis: ONNX defines a graph by its nodes.
  requantization:
    says: Quantised nodes are not merged or rearranged so as to move a result by a step of their quantisers.
    promised_by: []
    basis: Optimisers do so on purpose, to keep a computation in integers.
  accumulated-error:
    says: The small errors of a model's parts do not add up to more than rounding could.
    promised_by: []
  declared-precision:
    says: A model is computed in its own dtypes, where the backend's settings choose a lower precision.
    promised_by: []
