// A backend that is not Python: opconform audit -b "cmd:node examples/backends/worker.mjs"
// It has two ops on float32 and int32. docs/protocol.md describes the messages.

import { readSync, writeSync } from "node:fs";

const ARRAYS = { float32: Float32Array, int32: Int32Array };
const OPS = {
  abs: (x) => x.map(Math.abs),
  relu: (x) => x.map((value) => Math.max(value, 0)),
};

function read(size) {
  const bytes = Buffer.alloc(size);
  for (let done = 0; done < size; ) {
    const count = readSync(Number(process.env.OPCONFORM_REQUEST_FD), bytes, done, size - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

function receive() {
  const prefix = read(12);
  return [JSON.parse(read(prefix.readUInt32LE(4))), read(prefix.readUInt32LE(8))];
}

function send(header, payload = new ArrayBuffer(0)) {
  const text = Buffer.from(JSON.stringify(header));
  const lengths = Uint32Array.of(text.length, payload.byteLength).buffer;
  const frame = Buffer.concat([Buffer.from("OPCF"), Buffer.from(lengths), text, Buffer.from(payload)]);
  for (let done = 0; done < frame.length; ) done += writeSync(Number(process.env.OPCONFORM_REPLY_FD), frame, done);
}

function run(call, fed, payload) {
  const [operand] = call.inputs;
  const { dtype, shape, offset } = operand.delivery === "fed" ? fed[0] : operand;
  if (!ARRAYS[dtype]) return send({ type: "unsupported", message: `no ${dtype}`, dtypes: true });
  const size = shape.reduce((product, length) => product * length, 1);
  const y = OPS[call.op](new ARRAYS[dtype](payload.buffer, offset, size));
  send({ type: "outputs", outputs: [{ dtype, shape, offset: 0 }] }, y.buffer);
}

receive();
send({ type: "hello", protocol: 1, version: "1.0", takes: "calls", standard: "spec", ops: Object.keys(OPS) });
for (;;) {
  const [{ type, programs }, payload] = receive();
  for (const { calls, runs } of programs) {
    if (type === "script") send({ type: "unsupported", message: "no scripts" });
    else for (const fed of runs) run(calls[0], fed, payload);
  }
}
