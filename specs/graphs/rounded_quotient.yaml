format: 2
op: rounded_quotient
summary: Floor division as exporters write it.
dtypes: {T: [float32, float16, float64]}
graph:
  inputs: {a: [m, n], b: {shape: [n], values: [{among: [-3, 2, 3, 5]}]}}
  choices:
    form:
      - floor(div(a, b))
      - sub(a, mul(floor(div(a, b)), b))
      - floor(add(a, 0.5))
      - ceil(mul(a, 0.5))
      - cast(floor(a), to=int32)
  nodes:
    - y = form
