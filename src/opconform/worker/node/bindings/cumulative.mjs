// Ops that give a running result along an axis.

export function cumsum([x, axis], { exclusive, reverse }) {
  return tf.cumsum(x, axis, exclusive, reverse);
}

export function cumprod([x, axis], { exclusive, reverse }) {
  return tf.cumprod(x, axis, exclusive, reverse);
}
