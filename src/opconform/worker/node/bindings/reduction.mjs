// Ops that reduce axes to one element.

function axesOf(axes, noop) {
  if (axes?.length) return axes;
  if (noop) throw new Unsupported("tfjs takes an empty list as every axis");
  return null;
}

function floats(x) {
  if (x.dtype !== "float32") throw new Unsupported("tfjs has no integer result for this op");
  return x;
}

function position(op, x, { axis, keepdims, select_last_index }) {
  if (select_last_index) throw new Unsupported("tfjs cannot choose the last of a tie");
  const index = op(x, axis);
  return keepdims ? tf.expandDims(index, axis) : index;
}

export function reduce_sum([x, axes], { keepdims, noop_with_empty_axes }) {
  return tf.sum(x, axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_prod([x, axes], { keepdims, noop_with_empty_axes }) {
  return tf.prod(x, axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_mean([x, axes], { keepdims, noop_with_empty_axes }) {
  return tf.mean(floats(x), axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_max([x, axes], { keepdims, noop_with_empty_axes }) {
  return (x.dtype === "bool" ? tf.any : tf.max)(x, axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_min([x, axes], { keepdims, noop_with_empty_axes }) {
  return (x.dtype === "bool" ? tf.all : tf.min)(x, axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_l2([x, axes], { keepdims, noop_with_empty_axes }) {
  if (axes?.length > 2) throw new Unsupported("tfjs takes the norm of vectors and matrices");
  return tf.euclideanNorm(floats(x), axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_log_sum_exp([x, axes], { keepdims, noop_with_empty_axes }) {
  return tf.logSumExp(floats(x), axesOf(axes, noop_with_empty_axes), keepdims);
}

export function reduce_l1([x, axes], { keepdims, noop_with_empty_axes }) {
  if (axes?.length > 1) throw new Unsupported("over two axes, tfjs takes the matrix norm");
  return tf.norm(floats(x), 1, axesOf(axes, noop_with_empty_axes), keepdims);
}

export function argmax([x], attributes) {
  return position(tf.argMax, x, attributes);
}

export function argmin([x], attributes) {
  return position(tf.argMin, x, attributes);
}
