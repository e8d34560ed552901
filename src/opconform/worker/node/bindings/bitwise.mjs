// Ops on the bits of integers.

export function bitwise_and([a, b]) {
  if (!tf.util.arraysEqual(a.shape, b.shape)) throw new Unsupported("bitwiseAnd does not broadcast");
  return tf.bitwiseAnd(a, b);
}
