// The maths functions.

export function erf([x]) {
  if (x.dtype !== "float32") throw new Unsupported("erf promotes integers to float32");
  return tf.erf(x);
}
