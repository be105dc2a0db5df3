import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const failed = instance.exports.check();
if (failed !== 0) {
  throw new Error(`check ${failed} failed`);
}
