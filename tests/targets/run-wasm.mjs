// Runs the `check` function of the WebAssembly module that the first argument names.

import { readFileSync } from "node:fs";

const host = {
  now: () => performance.now(),
  /** @type {(start: number, length: number) => void} */
  print(start, length) {
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    console.log(Buffer.from(memory.buffer, start, length).toString());
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const check = /** @type {() => number} */ (instance.exports.check);
const failed = check();
if (failed !== 0) {
  throw new Error(`check ${failed} failed`);
}
