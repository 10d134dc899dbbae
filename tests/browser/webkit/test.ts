import { test as base, expect } from "@playwright/test";
import { DIST, serve, type Site } from "../support/server.ts";
import { launch } from "./browser.ts";
import { Game } from "./game.ts";

/** Each test has a browser of its own, and leaves a screenshot if it fails. */
export const test = base.extend<{ site: Site; game: Game }>({
  site: async ({}, use) => {
    const site = await serve(DIST);
    await use(site);
    await site.stop();
  },
  game: async ({ site }, use, info) => {
    const webkit = await launch();
    const game = new Game(webkit.driver, site.url);
    await use(game);
    try {
      if (info.status !== info.expectedStatus) await game.frame.screenshot(info.outputPath("failure.png"));
    } finally {
      await webkit.stop();
    }
  },
});

export { expect };
