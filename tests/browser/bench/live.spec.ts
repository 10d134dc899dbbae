// Prints live play's figures in docs/performance.md. It sets no limit, since machines are noisy.
import { ALICE, BOB, waterAround } from "../support/fleets.ts";
import type { Game } from "../support/game.ts";
import { aim, expectTurn, freeze, inviteLive, join, main } from "../support/live.ts";
import { expect, test } from "../support/modes.ts";
import { summary } from "./builds.ts";

const [TAPS, OUTAGES] = [60, 5];

/** Resolves, in the page's own time, once a cell's answer has been painted. */
function untilPainted(game: Game, cell: string, { tap }: { tap: boolean }): Promise<number> {
  return game.cell(game.enemy, cell).evaluate(async (cell: HTMLElement, tap) => {
    const start = performance.now();
    if (tap) cell.click();
    do await new Promise(requestAnimationFrame);
    while (!/miss/.test(cell.ariaLabel ?? ""));
    // A task posted from a frame's callback runs after that frame's paint.
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, tap);
}

test("live play on the loopback", async ({ device, relay }) => {
  test.setTimeout(600_000);
  const [alice, bob] = [await device(), await device()];
  await join(bob, await inviteLive(alice));
  const misses = [waterAround(ALICE), waterAround(BOB)];
  let turn = 0;
  const next = async () => {
    const [shooter, defender] = turn % 2 ? [alice, bob] : [bob, alice];
    await expectTurn(shooter);
    return { shooter, defender, cell: misses[turn % 2][Math.floor(turn++ / 2)] };
  };
  const timings: Record<string, number[]> = { taps: [], wakes: [], returns: [] };

  while (timings.taps.length < TAPS) {
    const { shooter, cell } = await next();
    timings.taps.push(await untilPainted(shooter, cell, { tap: true }));
  }
  while (timings.wakes.length < OUTAGES) {
    const { shooter, defender, cell } = await next();
    const wake = await freeze(defender);
    await aim(shooter, cell);
    await expect(main(shooter)).toContainText("page is asleep");
    const start = performance.now();
    await wake();
    await untilPainted(shooter, cell, { tap: false });
    timings.wakes.push(performance.now() - start);
  }
  while (timings.returns.length < OUTAGES) {
    const { shooter, cell } = await next();
    // A connection that is lost sooner counts as unsteady, and is tried less eagerly.
    await shooter.page.waitForTimeout(10_000);
    await relay.kill();
    await aim(shooter, cell);
    // Long enough for the tries to have backed off fully, and out of step with them.
    await shooter.page.waitForTimeout(5000 + 400 * timings.returns.length);
    await relay.start();
    timings.returns.push(await untilPainted(shooter, cell, { tap: false }));
  }
  console.log(`Live: a tap to its answer's paint\n  ${summary(timings.taps)}`);
  console.log(`Live: a frozen page waking to its answer's paint\n  ${summary(timings.wakes)}`);
  console.log(`Live: an empty relay returning to the answer's paint\n  ${summary(timings.returns)}`);
});
