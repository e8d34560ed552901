// Ops that choose each element from among their inputs.

export function clip([x, low, high]) {
  if (!low || !high) throw new Unsupported("clipByValue needs both bounds");
  return tf.clipByValue(x, low.dataSync()[0], high.dataSync()[0]);
}

export function where([condition, a, b]) {
  if (condition.rank === 1 && Math.max(a.rank, b.rank) > 1) {
    throw new Unsupported("where is documented to line a vector condition up with the first axis");
  }
  return tf.where(condition, a, b);
}

function several(inputs) {
  if (inputs.length < 2) throw new Unsupported("tfjs compares at least two tensors");
  return inputs;
}

export function max(inputs) {
  return several(inputs).reduce((a, b) => tf.maximum(a, b));
}

export function min(inputs) {
  return several(inputs).reduce((a, b) => tf.minimum(a, b));
}
