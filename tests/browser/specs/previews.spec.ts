// What a messenger reads from the page, without running it.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, PROJECT } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

function finishedFor(folder: string, address: string): { page: string; complaint: string } {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), "<meta charset=utf-8>");
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, SITE_URL: address };
  const { stderr } = spawnSync("cargo", ["run", "--quiet", "--bin", "finish_site"], { cwd: PROJECT, env, encoding: "utf8" });
  return { page: readFileSync(join(folder, "index.html"), "utf8"), complaint: stderr };
}

test("the built page's og: tags keep their quotes", () => {
  const tags = readFileSync(join(DIST, "index.html"), "utf8").match(/<meta [^>]*og:[^>]*>/g) ?? [];
  const names = tags.map((tag) => /^<meta property="og:(\w+)" content="[^"]+">$/.exec(tag)?.[1]);
  expect(names).toEqual(["type", "title", "description", "image"]);
});

test("the owner's address makes the picture's absolute, and a bad one is refused", ({}, info) => {
  test.slow();
  for (const address of ["https://example.org/my games", "https://example.org/my%20games/"]) {
    expect(finishedFor(info.outputPath("site"), address).page).toContain('"og:image" content="https://example.org/my%20games/icon-512.png"');
  }
  for (const address of ["example.org", "https://", 'https://example.org/"', "https://example.org/index.html"]) {
    expect(finishedFor(info.outputPath("site"), address).complaint, address).toContain("SITE_URL must be the full address");
  }
});
