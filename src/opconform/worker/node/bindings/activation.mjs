// Activation functions.

export function leaky_relu([x], { alpha }) {
  return tf.leakyRelu(x, alpha);
}

export function elu([x], { alpha }) {
  if (alpha !== 1) throw new Unsupported("elu has no alpha");
  return tf.elu(x);
}

export function selu([x], { alpha, gamma }) {
  const builtIn = alpha === Math.fround(1.6732632423543772) && gamma === Math.fround(1.0507009873554805);
  if (!builtIn) throw new Unsupported("selu's constants are fixed");
  return tf.selu(x);
}

export function prelu([x, slope]) {
  if (x.dtype !== "float32") throw new Unsupported("prelu's result is always float32");
  return tf.prelu(x, slope);
}
