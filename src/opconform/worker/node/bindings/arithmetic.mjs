// Arithmetic on each element.

export function div([a, b]) {
  if (a.dtype === "int32") throw new Unsupported("div hands integers to floorDiv");
  return tf.div(a, b);
}

export function mod([a, b], { fmod }) {
  if (fmod) throw new Unsupported("mod takes the sign of the divisor");
  return tf.mod(a, b);
}

export function pow([x, exponent], _, [dtype]) {
  if (x.dtype !== exponent.dtype || x.dtype !== dtype) throw new Unsupported("pow promotes mixed dtypes to a common one");
  return tf.pow(x, exponent);
}

export function sum(terms) {
  if (!terms.every((term) => tf.util.arraysEqual(term.shape, terms[0].shape))) {
    throw new Unsupported("addN does not broadcast");
  }
  return tf.addN(terms);
}
