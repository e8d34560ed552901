// Ops that read or write elements at positions that a tensor names.

// The wasm kernels check no bounds, so a negative index would reach into the memory of other cases.
function fromZeroUp(indices) {
  if (indices.dataSync().some((index) => index < 0)) throw new Unsupported("tfjs takes no negative index");
  return indices;
}

export function gather([x, indices], { axis }) {
  return tf.gather(x, fromZeroUp(indices), axis);
}

export function batch_gather([x, indices], { axis, batch_dims }) {
  return tf.gather(x, indices, axis, batch_dims);
}

export function gather_nd([x, indices], { batch_dims }) {
  if (batch_dims) throw new Unsupported("gatherND has no batch axes");
  return tf.gatherND(x, fromZeroUp(indices));
}

export function scatter_nd([x, indices, updates], { reduction }) {
  if (reduction !== "none" || indices.rank < 2 || indices.shape.at(-1) === 0) {
    throw new Unsupported("tensorScatterUpdate has no reduction, and takes a batch of tuples that are not empty");
  }
  return tf.tensorScatterUpdate(x, fromZeroUp(indices), updates);
}

export function one_hot([indices, depth, values], { axis }, [dtype]) {
  const classes = Math.trunc([depth].flat()[0]);
  if (indices.dtype !== "int32" || classes < 2 || (axis !== -1 && axis !== indices.rank)) {
    throw new Unsupported("oneHot takes int32 indices and two classes or more, and adds the last axis");
  }
  const [off, on] = values.dataSync();
  return tf.oneHot(indices, classes, on, off, dtype);
}
