format: 2
op: unary_pairs
summary: Two unary ops that cancel or merge for some inputs only.
dtypes: {T: [float32, float16, float64]}
effort: 1.5
graph:
  inputs: {x: [m, n]}
  choices:
    pair:
      - log(exp(x))
      - exp(log(abs(x)))
      - sqrt(mul(x, x))
      - pow(sqrt(abs(x)), 2)
      - sqrt(pow(x, 2))
      - abs(neg(x))
      - abs(relu(x))
      - relu(neg(x))
      - neg(abs(x))
      - abs(exp(x))
      - log(add(1, abs(x)))
      - sub(exp(x), 1)
  nodes:
    - y = pair
