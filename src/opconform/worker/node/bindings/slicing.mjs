// Ops that cut, join and extend tensors along their axes.

// One entry for every axis of x: what `listed` gives for a place in `axes`, or what `otherwise` gives for a length.
function byAxis(x, axes, count, listed, otherwise) {
  const entries = x.shape.map(otherwise);
  for (let place = 0; place < count; place++) entries[((axes?.[place] ?? place) + x.rank) % x.rank] = listed(place);
  return entries;
}

export function concat(parts, { axis }) {
  return tf.concat(parts, axis);
}

export function split([x, sizes], { axis }, outputs) {
  if (!sizes && x.shape.at(axis) % outputs.length) throw new Unsupported("a number of parts must divide the axis");
  return tf.split(x, sizes ?? outputs.length, axis);
}

export function slice([x, starts, ends, axes, steps]) {
  const listed = (place) => [starts[place], ends[place], steps?.[place] ?? 1];
  const bounds = byAxis(x, axes, starts.length, listed, (length) => [0, length, 1]);
  return tf.stridedSlice(x, ...[0, 1, 2].map((column) => bounds.map((triple) => Number(triple[column]))));
}

export function pad([x, pads, value, axes], { mode }) {
  if (Math.min(...pads) < 0 || !["constant", "reflect"].includes(mode)) {
    throw new Unsupported("tfjs pads with a constant or a reflection, and cuts nothing");
  }
  const count = pads.length / 2;
  const listed = (place) => [pads[place], pads[count + place]];
  const widths = byAxis(x, axes, count, listed, () => [0, 0]);
  if (mode === "constant") return tf.pad(x, widths, value?.dataSync()[0]);
  if (widths.some((width, axis) => Math.max(...width) >= x.shape[axis])) {
    throw new Unsupported("mirrorPad's widths are less than the axis");
  }
  return tf.mirrorPad(x, widths, "reflect");
}
