# For ops that divide floats.
format: 1
rules:
  zero-divisor:
    says: Dividing a float other than 0 by zero gives an infinity, whose sign takes the zero's into account.
    promised_by: [jax]
    basis: StableHLO defines its ops by those of IEEE 754. The other standards are silent.
