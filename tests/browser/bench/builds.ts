import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base } from "@playwright/test";
import { Game } from "../support/game.ts";
import type { SavedGame } from "../support/saves.ts";
import { DIST, PROJECT, serve } from "../support/server.ts";

/** A build under measurement, on a page and an origin of its own. */
export class Build extends Game {
  readonly timings = new Map<string, number[]>();

  /** Version 1 of the saved format, which every release opens, has no house rules. */
  async resume(game: SavedGame): Promise<void> {
    if (game.turns) return super.resume(game);
    await this.openWith({ "battleship.game": JSON.stringify({ version: 1, revision: 1, game: { ...game, hinted: false } }) });
  }

  record(what: string, ...millis: number[]): void {
    this.timings.set(what, [...(this.timings.get(what) ?? []), ...millis]);
  }
}

export function summary(millis: number[] = []): string {
  if (!millis.length) return "not in this build";
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms, of ${sorted.length}`;
}

function folders(): [string, string][] {
  if (!process.env.BASELINE) return [["this build", DIST]];
  const baseline = resolve(PROJECT, process.env.BASELINE);
  if (!existsSync(join(baseline, "index.html"))) throw new Error(`BASELINE should be a build's dist folder, but ${baseline} has no index.html`);
  return [["this build", DIST], ["baseline", baseline]];
}

/** `builds` is this one and, if BASELINE names its folder, another. What they record is printed. */
export const test = base.extend<{ builds: Build[] }>({
  builds: async ({ browser }, use) => {
    const running = [];
    for (const [name, folder] of folders()) {
      const [site, page] = [await serve(folder, { brotli: true }), await browser.newPage()];
      running.push({ name, site, build: new Build(page, site.url) });
    }
    await use(running.map(({ build }) => build));
    for (const what of running[0].build.timings.keys()) {
      console.log(what);
      for (const { name, build } of running) console.log(`  ${name.padEnd(10)}  ${summary(build.timings.get(what))}`);
    }
    for (const { site, build } of running) await Promise.all([build.page.close(), site.stop()]);
  },
});

/** Each case for each build. They take turns to go first, so that a noisy machine is fair to both. */
export function interleaved<Case>(builds: Build[], cases: Case[]): [Build, Case][] {
  return cases.flatMap((each, n) => (n % 2 ? builds.toReversed() : builds).map((build): [Build, Case] => [build, each]));
}

/** The builds whose first screen has this mode or rule. */
export async function offering(builds: Build[], choice: string): Promise<Build[]> {
  const able = [];
  for (const build of builds) {
    await build.open();
    if (await build.page.getByRole("radio", { name: choice, includeHidden: true }).count()) able.push(build);
  }
  return able;
}
