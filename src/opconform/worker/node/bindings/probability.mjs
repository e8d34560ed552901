// Ops that turn scores into probabilities.

function lastAxis(x, axis) {
  if ((axis + x.rank) % x.rank !== x.rank - 1) throw new Unsupported("tfjs works along the last axis only");
  return -1;
}

export function softmax([x], { axis }) {
  return tf.softmax(x, lastAxis(x, axis));
}

export function log_softmax([x], { axis }) {
  return tf.logSoftmax(x, lastAxis(x, axis));
}
