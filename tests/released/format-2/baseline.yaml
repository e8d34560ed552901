# The findings that `opconform check` accepts, and the ops and dtypes that must keep running.
# Written by --update-baseline, which keeps each entry's `reason`, `link` and comments until it is fixed.
format: 2
backends:
  mine: {version: unknown}
findings:
  mine.halve.divisor.wrong:
    backend: mine
    op: halve
    rule: divisor
    verdict: wrong
    dtypes: [float32, float64]
    reason: The divisor is ignored.
    signature:
      symptom: value
      rules: [divisor]
      dtypes: [float32, float64]
      conditions:
        - {kind: attribute, subject: divisor, name: divisor, passes: [absent, "2.0"], says: "when divisor is 4.0, and not 2.0"}
    example:
      types: {T: float32}
      attributes: {divisor: 4.0}
      inputs:
        - {name: x, dtype: float32, shape: [1], data: [1.0]}
      outputs: [float32]
      rules: [divisor]
runs:
  mine:
    halve:
      float32: {ran: 52, failed: 19, depth: quick, fingerprint: eb17b90a}
      float64: {ran: 51, failed: 15, depth: quick, fingerprint: "8a185f27"}
