import { createHash } from "node:crypto";
import { ALICE, BOB, cellsOf, waterAround } from "./fleets.ts";
import { linkOnShow } from "./friends.ts";
import type { Game } from "./game.ts";
import { choose, expect, follow } from "./modes.ts";

export const main = (game: Game) => game.page.getByRole("main");

export const QUICK_FLEET = "B:A1-A4;C:C1-C3;D:E1-E2";

/** `[a, b, …]`, `H` and a room's topic, as docs/protocol.md defines them. */
const row = (...fields: (Buffer | string)[]) =>
  Buffer.concat(fields.map((it) => Buffer.from(it)).flatMap((it) => [Buffer.from([it.length >> 8, it.length & 255]), it]));
export const hash = (label: string, ...fields: (Buffer | string)[]) =>
  createHash("sha256").update(row("battleship live", label, row(...fields))).digest();
export const topic = (room: Buffer, name: string) => `battleship/${hash("topic", room).toString("hex", 0, 16)}/${name}`;

/** From a first visit to the button that looks for a stranger, for the quick game. */
export async function chooseAnyone(game: Game): Promise<void> {
  await game.open();
  await game.radio("Online").check();
  await game.press(game.radio("Play anyone"));
  await game.press(game.radio("Quick"));
}

export async function seek(game: Game): Promise<void> {
  await chooseAnyone(game);
  await game.press("Ready");
}

/** Lets `passTime` move a page's clock. The page's root is marked while a ping is unanswered. */
export async function installClock({ page }: Game): Promise<void> {
  await page.clock.install();
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (packet: Uint8Array<ArrayBuffer>) {
      const mark = (isWaiting: boolean) => document.documentElement.toggleAttribute("data-pinging", isWaiting);
      if (packet[0] === 0xc0 && mark(true)) this.addEventListener("message", () => mark(false), { once: true });
      send.call(this, packet);
    };
  });
}

/** Puts clocks forward in short steps, and waits for the relay, so that the connection has no break. */
export async function passTime(games: Game[], seconds: number): Promise<void> {
  for (let passed = 0; passed < seconds; passed += 2.5) {
    for (const { page } of games) {
      await page.clock.fastForward(2500);
      await expect(page.locator("[data-pinging]")).toHaveCount(0);
    }
  }
}

/** From a first visit to a live invitation with three ships. */
export async function inviteLive(host: Game, rules: string[] = [], fleet = ALICE, { hasClock = false } = {}): Promise<string> {
  await host.open();
  await host.radio("Online").check();
  await expect(host.radio("Live")).toBeChecked();
  await choose(host, "Online", "Three ships", ...rules);
  if (hasClock) await host.press(host.page.getByRole("checkbox", { name: "30 seconds a turn" }));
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
