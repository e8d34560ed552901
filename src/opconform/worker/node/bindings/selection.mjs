// Ops that choose each element from among their inputs.

export function clip([x, low, high]) {
  if (!low || !high) throw new Unsupported("clipByValue needs both bounds");
  return tf.clipByValue(x, low.dataSync()[0], high.dataSync()[0]);
}
