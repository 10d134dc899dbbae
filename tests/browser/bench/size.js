// Fails if the whole of dist/, which is all that a first visit fetches, is over budget.
import console from "node:console";
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 400_000;
const dist = new URL("../../../dist/", import.meta.url);

let total = 0;
for (const name of readdirSync(dist)) {
  const bytes = gzipSync(readFileSync(new URL(name, dist))).length;
  console.log(`${String(bytes).padStart(7)}  ${name}`);
  total += bytes;
}
console.log(`${String(total).padStart(7)}  bytes gzipped, of ${BUDGET_BYTES} allowed`);
process.exitCode = total > BUDGET_BYTES ? 1 : 0;
