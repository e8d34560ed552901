// Ops that rest on the order of values.

export function top_k([x, [k]], { axis, largest, sorted }) {
  if (!largest || (axis + x.rank) % x.rank !== x.rank - 1) {
    throw new Unsupported("tfjs finds only the largest, along the last axis");
  }
  const { values, indices } = tf.topk(x, k, sorted);
  return [values, indices];
}

export function unique([x], { axis, sorted }, [, first, , counts]) {
  if (sorted || first || counts) throw new Unsupported("tfjs neither sorts nor counts, and gives no first occurrences");
  if (x.dtype === "float32") throw new Unsupported("tfjs documents unique for int32 and bool");
  const { values, indices } = tf.unique(axis == null ? tf.reshape(x, [x.size]) : x, axis ?? 0);
  return [values, null, indices];
}

export function search_sorted([sequence, values], { side }) {
  return tf.searchSorted(sequence, values, side);
}
