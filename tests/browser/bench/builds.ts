import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Game } from "../support/game.ts";
import { goToGame, type SavedGame } from "../support/saves.ts";
import { DIST, PROJECT, serve } from "../support/server.ts";
import { PAINT_SLACK, TARGETS_MS } from "./targets.ts";

/** A build under measurement, on a page and an origin of its own. */
export class Build extends Game {
  readonly timings = new Map<string, number[]>();

  /** Version 1 of the saved format, which every release opens, has no house rules. */
  async resume(game: SavedGame): Promise<void> {
    if (game.turns) return super.resume(game);
    await this.openWith({ "battleship.game": JSON.stringify({ version: 1, revision: 1, game: { ...game, hinted: false } }) });
    await this.page.evaluate(goToGame);
  }

  record(what: string, ...millis: number[]): void {
    this.timings.set(what, [...(this.timings.get(what) ?? []), ...millis]);
  }
}

const quantile = (millis: number[], share: number) => millis.toSorted((a, b) => a - b)[Math.floor(share * (millis.length - 1))];

export function summary(millis: number[] = []): string {
  if (!millis.length) return "not in this build";
  const at = (share: number) => quantile(millis, share).toFixed(0);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms, of ${millis.length}`;
}

/** Prints one figure for this build and any baseline, and fails the run if it misses its target. */
function report(what: string, [ours, theirs]: Build[]): void {
  const [millis, earlier, target] = [ours.timings.get(what) ?? [], theirs?.timings.get(what), TARGETS_MS[what]];
  console.log(target ? `${what} (target: a median under ${target} ms)` : what);
  console.log(`  this build  ${summary(millis)}`);
  if (theirs) console.log(`  baseline    ${summary(earlier)}`);
  if (target) expect.soft(quantile(millis, 0.5), what).toBeLessThan(target);
  if (!earlier?.length || !millis.length) return;
  const ratio = quantile(millis, 0.5) / quantile(earlier, 0.5);
  console.log(`  this build's median is ${(100 * ratio).toFixed(0)}% of the baseline's`);
  if (what.startsWith("Click to paint")) expect.soft(ratio, `${what}, beside the baseline`).toBeLessThanOrEqual(PAINT_SLACK);
}

function folders(): string[] {
  if (!process.env.BASELINE) return [DIST];
  const baseline = resolve(PROJECT, process.env.BASELINE);
  if (!existsSync(join(baseline, "index.html"))) throw new Error(`BASELINE should be a build's dist folder, but ${baseline} has no index.html`);
  return [DIST, baseline];
}

/** `builds` is this one and, if BASELINE names its folder, another. What they record is printed. */
export const test = base.extend<{ builds: Build[] }>({
  builds: async ({ browser }, use) => {
    const running = [];
    for (const folder of folders()) {
      const [site, page] = [await serve(folder, { brotli: true }), await browser.newPage()];
      running.push({ site, build: new Build(page, site.url) });
    }
    const builds = running.map(({ build }) => build);
    await use(builds);
    for (const what of builds[0].timings.keys()) report(what, builds);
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
