// The protocol's framing. docs/protocol.md describes it.

import { readSync, writeSync } from "node:fs";

export const VERSION = 1;

const REQUESTS = Number(process.env.OPCONFORM_REQUEST_FD);
const REPLIES = Number(process.env.OPCONFORM_REPLY_FD);
const PREFIX = 12;
const ALIGNMENT = 16;
const ARRAYS = {
  bool: Uint8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  float32: Float32Array,
  float64: Float64Array,
};

export const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);
export const readable = (dtype) => dtype in ARRAYS;

function read(size) {
  const bytes = Buffer.alloc(size);
  for (let done = 0; done < size; ) {
    const count = readSync(REQUESTS, bytes, done, size - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

// A float attribute may be written NaN, Infinity or -Infinity, which JSON.parse does not take.
function parse(text) {
  if (!/NaN|Infinity/.test(text)) return JSON.parse(text);
  const boxed = text.replace(/"(?:[^"\\]|\\.)*"|(NaN|-?Infinity)/g, (all, word) => (word ? `{"$":"${word}"}` : all));
  return JSON.parse(boxed, (_, value) => (value?.$ ? Number(value.$) : value));
}

export function receive() {
  const prefix = read(PREFIX);
  const header = parse(read(prefix.readUInt32LE(4)).toString());
  return [header, read(prefix.readUInt32LE(8))];
}

// The elements of a tensor in a payload, as numbers.
export function elements({ dtype, shape, offset }, payload) {
  const data = new ARRAYS[dtype](payload.buffer, payload.byteOffset + offset, sizeOf(shape));
  return dtype.endsWith("int64") ? Array.from(data, Number) : data;
}

export function send(header, buffers = []) {
  const text = Buffer.from(JSON.stringify(header));
  const bytes = Buffer.concat([Buffer.alloc(PREFIX), text, ...buffers]);
  bytes.write("OPCF");
  bytes.writeUInt32LE(text.length, 4);
  bytes.writeUInt32LE(bytes.length - PREFIX - text.length, 8);
  for (let done = 0; done < bytes.length; ) done += writeSync(REPLIES, bytes, done);
}

// The arguments of `send` for the reply that carries these tensors.
export function outputsReply(tensors) {
  const buffers = [];
  let size = 0;
  const outputs = tensors.map(({ dtype, shape, data }) => {
    const bytes = new Uint8Array(new ARRAYS[dtype](dtype === "int64" ? data.map(BigInt) : data).buffer);
    const padding = Buffer.alloc(-bytes.length & (ALIGNMENT - 1));
    const offset = size;
    buffers.push(bytes, padding);
    size += bytes.length + padding.length;
    return { dtype, shape, offset };
  });
  return [{ type: "outputs", outputs }, buffers];
}
