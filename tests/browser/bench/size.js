// Fails if what the first screen needs, of the site in a folder, is over budget. See docs/performance.md.
import console from "node:console";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** The aim is 500 KB. docs/performance.md says why the check is higher. */
const BUDGET_BYTES = 650_000;
/** Fetched only once the first screen is up. Any other file counts. */
const LATER = /^(worker-.*|sw\.js|relays\.json|icon-\d+\.png)$/;
const dist = process.argv[2];

const files = readdirSync(dist).map((name) => {
  const bytes = readFileSync(join(dist, name));
  const brotli = brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }).length;
  return { name, brotli, gzip: gzipSync(bytes).length };
});
const languages = files.filter(({ name }) => name.startsWith("words-")).sort((a, b) => b.brotli - a.brotli);
const needed = files.filter((file) => !LATER.test(file.name) && !languages.slice(1).includes(file));
const total = (encoding, some = needed) => some.reduce((sum, file) => sum + file[encoding], 0);
const print = ({ name, brotli, gzip }) => console.log(`${String(brotli).padStart(7)}  ${String(gzip).padStart(7)}  ${name}`);

print({ name: "bytes", brotli: "Brotli", gzip: "gzip" });
needed.forEach(print);
print({ name: `the first screen, of ${BUDGET_BYTES} allowed with Brotli`, brotli: total("brotli"), gzip: total("gzip") });
console.log("\nFetched later, or in another language:");
files.filter((file) => !needed.includes(file)).forEach(print);
const whole = [...needed, ...files.filter(({ name }) => LATER.test(name))];
print({ name: "the whole site, in the largest language", brotli: total("brotli", whole), gzip: total("gzip", whole) });
process.exitCode = total("brotli") > BUDGET_BYTES ? 1 : 0;
