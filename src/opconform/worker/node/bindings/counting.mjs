// Ops that sort values into bins.

export function bincount([x, size, weights], _, [dtype]) {
  return tf.bincount(x, weights ?? tf.tensor1d([], dtype), size);
}

export function dense_bincount([x, size, weights], { binary_output }, [dtype]) {
  return tf.denseBincount(x, weights ?? tf.tensor1d([], dtype), size, binary_output);
}
