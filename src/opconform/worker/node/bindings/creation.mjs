// Ops that make a tensor from a description of it.

// These ops are fed nothing of the result's dtype, so nothing else declines it.
function native(dtype) {
  if (!["float32", "int32", "bool"].includes(dtype)) throw new Unsupported(`tfjs has no ${dtype}`);
  return dtype;
}

export function range([start, limit, delta], _, [dtype]) {
  if (![start, limit, delta].every(Number.isInteger)) throw new Unsupported("range is documented for whole numbers");
  return tf.range(start, limit, delta, native(dtype));
}

export function constant_of_shape([shape, value], _, [dtype]) {
  return tf.fill(shape, Number(value?.[0] ?? 0), native(dtype));
}

export function eye_like([x], { k }, [dtype]) {
  if (k) throw new Unsupported("eye has only the main diagonal");
  return tf.eye(...x.shape, undefined, native(dtype));
}
