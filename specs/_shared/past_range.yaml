# For ops whose float result can be too large for its dtype.
format: 1
rules:
  past-range:
    says: Finite inputs whose result is too large for a float dtype give an infinity.
    promised_by: [jax]
    basis: StableHLO defines its ops by those of IEEE 754. The other standards are silent.
