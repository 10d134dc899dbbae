import { ALICE, BOB, cellsOf, waterAround } from "./fleets.ts";
import { linkOnShow } from "./friends.ts";
import type { Game } from "./game.ts";
import { choose, expect, follow } from "./modes.ts";

export const main = (game: Game) => game.page.getByRole("main");

/** From a first visit to a live invitation with three ships. */
export async function inviteLive(host: Game, rules: string[] = [], fleet = ALICE): Promise<string> {
  await host.open();
  await host.radio("Online").check();
  await expect(host.radio("Live")).toBeChecked();
  await choose(host, "Online", "Three ships", ...rules);
  await host.enter("Alice", fleet);
  await expect(main(host)).toContainText("Waiting for a friend to join");
  return linkOnShow(host);
}

export async function join(guest: Game, link: string, name = "Bob", fleet = BOB): Promise<void> {
  await follow(guest, link);
  await guest.enter(name, fleet);
}

export async function expectTurn(game: Game): Promise<void> {
  await expect(game.enemy).toBeVisible();
  await expect(game.enemy).not.toHaveAttribute("aria-busy");
}

/** Clicks from inside the page, which is far quicker, once it is this player's turn. */
export async function aim(game: Game, cell: string): Promise<void> {
  const target = `[aria-label='Enemy waters']:not([aria-busy], [aria-readonly]) [data-cell=${cell}]`;
  await game.page.locator(target).evaluate((it: HTMLElement) => it.click());
}

/** Bob sinks Alice's fleet from his shot number `from` on, while she misses. */
export async function playOut(alice: Game, bob: Game, from = 0): Promise<void> {
  const [hits, misses] = [cellsOf(ALICE), waterAround(BOB)];
  for (let turn = from; turn < hits.length; turn++) {
    await aim(bob, hits[turn]);
    if (turn < hits.length - 1) await aim(alice, misses[turn]);
  }
  await expectFairWin([alice, bob], "Bob", "Bob leads 1–0");
}

export async function expectFairWin(games: Game[], winner: string, series: string): Promise<void> {
  for (const game of games) {
    await expect(game.heading(`${winner} wins`)).toBeVisible();
    await expect(main(game)).toContainText("Fair play checked");
    await expect(main(game)).toContainText(series);
  }
}

/** Stops the page's scripts and timers, as a locked phone does. The result wakes it. */
export async function freeze({ page }: Game): Promise<() => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const paused = new Promise((done) => devtools.once("Debugger.paused", done));
  await devtools.send("Debugger.pause");
  await paused;
  return async () => {
    await devtools.detach();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  };
}
