// Ops that compare or classify each element.

export function is_inf([x], { detect_negative, detect_positive }) {
  if (!(detect_negative && detect_positive)) throw new Unsupported("isInf detects both signs");
  return tf.isInf(x);
}
