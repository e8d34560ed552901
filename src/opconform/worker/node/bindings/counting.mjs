// Ops that sort values into bins.

export function bincount([x, size, weights], _, [dtype]) {
  return tf.bincount(x, weights ?? tf.tensor1d([], dtype), size);
}

export function dense_bincount([x, size, weights], { binary_output }, [dtype]) {
  return tf.denseBincount(x, weights ?? tf.tensor1d([], dtype), size, binary_output);
}

export function unsorted_segment_sum([x, ids, count]) {
  if (ids.rank > 1) throw new Unsupported("tfjs takes a vector of ids");
  return tf.unsortedSegmentSum(x, ids, count);
}
