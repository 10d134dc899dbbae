// ./run on a machine whose tools are all stand-ins, so that nothing is downloaded or compiled.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PROJECT } from "../support/server.ts";

test.skip(process.platform === "win32", "./run is a Bash script");

const REAL_TOOLS = "bash chmod cut dirname find gzip mkdir mv rm sed tar uname".split(" ");

/** Shell that leaves a tool which does nothing at a path. */
const leave = (path: string) => `mkdir -p "$(dirname "${path}")"; echo '#!/bin/sh' > "${path}"; chmod +x "${path}"`;

const BARE_MACHINE = {
  rustc: 'if [ "$1" = --version ]; then echo rustc 1.999.0; else echo /; fi',
  cargo: `[ "$6" != trunk ] || { ${leave("$BATTLESHIP_CACHE/bin/trunk")}; }`,
  cc: "echo gcc version 12.2.0 >&2",
  curl: "exit 6",
  "wasm-opt": "",
};

/** Runs `./run build`, and gives a line for each call of a stand-in. */
function build(standIns: Record<string, string>): string {
  const home = test.info().outputPath();
  const [bin, calls] = [join(home, "bin"), join(home, "calls")];
  mkdirSync(bin);
  for (const tool of REAL_TOOLS) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim(), join(bin, tool));
  }
  for (const [tool, script] of Object.entries({ ...BARE_MACHINE, ...standIns })) {
    writeFileSync(join(bin, tool), `#!/usr/bin/env bash\necho "${tool} $*" >> "${calls}"\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: bin, HOME: home, BATTLESHIP_CACHE: join(home, "cache") };
  const { status, stderr } = spawnSync(join(PROJECT, "run"), ["build"], { env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return readFileSync(calls, "utf8");
}

test("Trunk comes ready-made from conda-forge, even where Rust did not", () => {
  const calls = build({ micromamba: leave("$BATTLESHIP_CACHE/tools/bin/trunk") });
  expect(calls).toMatch(/^micromamba .* trunk=/m);
  expect(calls).not.toMatch(/^(cargo|curl) .*[ /]trunk[ /]/m);
});

test("with their releases in reach, nothing is compiled", () => {
  const pack = `cd "$HOME"; ${leave("release/trunk")}; ${leave("release/wasm-bindgen")}; tar -czf "\${@: -2:1}" release`;
  expect(build({ curl: pack })).not.toMatch(/^cargo /m);
  expect(existsSync(test.info().outputPath("cache/bin/wasm-bindgen"))).toBe(true);
});

for (const [gcc, trunk] of [
  ["15.2.0", "0.21.14"],
  ["16.1.1", "0.22.1"],
]) {
  test(`as a last resort, GCC ${gcc} compiles Trunk ${trunk}`, () => {
    const calls = build({ cc: `echo gcc version ${gcc} >&2` });
    expect(calls.match(/(?<=^cargo .* trunk --version )\S+/gm)).toEqual([trunk]);
  });
}
