# For a framework's reduction along the axes that an attribute lists, or else along all.
format: 2
inputs: {x: T}
attributes:
  axes: {type: ints}
  keepdims: {type: bool, default: false}
effort: 0.4
propagation: none
rules:
  all-axes: {says: "Without axes, every axis is reduced.", promised_by: all, when: {axes: absent}}
  kept-axes: {says: "With keepdims, each reduced axis stays with length 1.", promised_by: all, when: {keepdims: true}}
