// Conversions between dtypes.

export function cast([x], { to }) {
  return tf.cast(x, to);
}
