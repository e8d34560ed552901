format: 2
op: top_k
summary: Finds the k largest or smallest elements along an axis, and their indices.
inputs:
  x: T
  k: {type: int64, static: true, says: 'A vector of one count, from 1 to the length of the axis.'}
outputs: {values: T, indices: int64}
attributes:
  axis: {type: int, default: -1}
  largest: {type: bool, default: true}
  sorted: {type: bool, default: true}
dtypes:
  T: [numbers]
effort: 1.3
propagation: order
bindings:
  onnx: {op: TopK, opsets: [11, 24]}
  tensorflow: TopKV2
  torch: topk
  jax: lax.top_k
  tfjs: topk
rules:
  formula:
    says: values holds the k largest elements along the axis, largest first, and indices holds their places in x.
    promised_by: all
  smallest:
    says: Without largest, the k smallest elements are taken, smallest first.
    promised_by: all
    when: {largest: false}
  unsorted:
    says: Without sorted, the same k elements may come in any order, with each value beside its own index.
    promised_by: all
    when: {sorted: false}
  ties:
    says: Of equal elements, the one with the lower index is taken first.
    promised_by: [onnx, tensorflow, jax, tfjs]
    values_only: true
    basis: torch warns that the indices of ties may vary.
  nan:
    says: NaN ranks above every number.
    promised_by: []
  infinity:
    says: Infinities rank beyond every number, and leave the order of the other elements as it is.
    promised_by: all
cases:
  - {name: the two largest, rule: formula, dtype: numbers, inputs: {x: [3, 9, 1, 7], k: [2]}, expect: {values: [9, 7], indices: [1, 3]}}
  - name: the smallest of each column
    rule: smallest
    dtype: int8
    attributes: {axis: 0, largest: false}
    inputs: {x: [[5, -128], [0, 127]], k: [1]}
    expect: {values: [[0, -128]], indices: [[1, 0]]}
  - {name: any order, rule: unsorted, attributes: {sorted: false}, inputs: {x: [7, 1, 9], k: [2]}, expect: {values: [9, 7], indices: [2, 0]}}
  - {name: a tie at the cut, rule: ties, inputs: {x: [4, 6, 4, 6, 4], k: [3]}, expect: {values: [6, 6, 4], indices: [1, 3, 0]}}
  - {name: NaN and infinity, rule: nan, inputs: {x: [inf, nan, 1], k: [2]}, expect: {values: [nan, inf], indices: [1, 0]}}
  - {name: the last resort is an infinity, rule: infinity, inputs: {x: [-inf, 2], k: [2]}, expect: {values: [2, -inf], indices: [1, 0]}}
generate:
  - {using: ordering.top_k, values: [any, full, repeated, distinct, distinct, near-one], weight: 6}
  - {using: ordering.top_k, with: {spikes: true}}
  - {using: ordering.top_k_of_vocabulary, size: large, attributes: {largest: [null, null, false], sorted: [null]}}
  - {using: ordering.top_k_of_many_rows, size: large, dtypes: {T: [floats]}, attributes: {largest: [null], sorted: [null, null, false]}, weight: 0.5}
  # Neighbours around 2^53, which a narrower type takes for equal.
  - {using: ordering.top_k, values: [{among: [9007199254740990, 9007199254740991, 9007199254740992, 9007199254740993]}], dtypes: {T: [float64, int64]}, weight: 0.7}
