import { cpSync } from "node:fs";
import { basename } from "node:path";
import { DIST } from "../support/server.ts";
import { expect, test } from "./test.ts";

const PHONE = { width: 360, height: 650 };

for (const file of ["wasm", "js"]) {
  test(`a plain message when the ${file} answers 404`, async ({ game, site }, info) => {
    site.root = info.outputPath("site");
    const isMissing = (path: string) => basename(path).startsWith("page-") && path.endsWith(`.${file}`);
    cpSync(DIST, site.root, { recursive: true, filter: (path) => !isMissing(path) });
    await game.frame.open(site.url, PHONE);
    expect(await game.find("alert").getText()).toContain("could not be loaded");
    expect(await game.driver.executeScript("return { width: innerWidth, height: innerHeight }")).toEqual(PHONE);

    site.root = DIST;
    await game.frame.reloadBy(() => game.button("Reload").click());
    expect(await game.button("Ready").isDisplayed()).toBe(true);
  });
}
