// "Play anyone", the clock and claims, with a real broker.
import { randomBytes } from "node:crypto";
import { ALICE, BOB, cellsOf, waterAround } from "../support/fleets.ts";
import { flood } from "../support/flood.ts";
import type { Game } from "../support/game.ts";
import { aim, expectTurn, hash, installClock, inviteLive, join, main, passTime, QUICK_FLEET, seek, topic } from "../support/live.ts";
import { test as base, expect, follow } from "../support/modes.ts";

const test = base.extend<{ alice: Game; bob: Game }>({
  alice: async ({ device, relay }, use) => {
    expect(relay.pid).toBeDefined();
    await use(await device());
  },
  bob: async ({ device }, use) => use(await device()),
});

const isMatched = (game: Game) => game.heading("Hide your fleet").isVisible();
const timer = (game: Game) => game.page.getByRole("timer");

async function expectMatched(...games: Game[]): Promise<void> {
  for (const game of games) await expect(main(game)).toContainText(/You face \w+ \w+\./);
}

test("of three seekers two play to a checked end, and the third gets their next game", async ({ alice, bob, device }) => {
  const all = [alice, bob, await device()];
  await Promise.all(all.map((game) => seek(game)));
  const matched = async () => Promise.all(all.map(isMatched));
  await expect.poll(async () => (await matched()).filter(Boolean).length).toBe(2);
  const [third] = all.splice((await matched()).indexOf(false), 1);
  await expectMatched(...all);
  for (const game of all) {
    await expect(game.name).toHaveCount(0);
    await game.placement.fill(QUICK_FLEET);
    await game.press("Ready");
  }
  await expect(all[0].enemy).toBeVisible();
  const [first, second] = (await all[0].heading("Your turn").isVisible()) ? all : all.reverse();

  await second.press("Reactions");
  await second.press("Good shot");
  await expect(first.page.getByRole("status").filter({ hasText: "Good shot" })).toBeVisible();
  const misses = ["F1", "F2", "F3", "F4", "F5", "F6", "E5", "E6"];
  for (const [turn, cell] of cellsOf(QUICK_FLEET).entries()) {
    if (turn > 0) await aim(second, misses[turn - 1]);
    await aim(first, cell);
  }
  for (const game of all) await expect(main(game)).toContainText("Fair play checked");
  await expect(second.heading(/^\w+ \w+ wins/)).toBeVisible();
  await expect(third.heading("Looking for an opponent…")).toBeVisible();
  await first.press("Another opponent");
  await expectMatched(first, third);
  await expect(main(second)).toContainText("has left");
});

test("a seeker plays the computer and is called, and goes on seeking when the other vanishes", async ({ alice, bob }) => {
  await seek(alice);
  await alice.press("Play the computer while you wait");
  await alice.press("Ready");
  await alice.fire("A1");
  await alice.page.reload();
  await expect(alice.button("Looking for an opponent…")).toBeVisible();
  await seek(bob);
  await alice.press(alice.page.getByRole("button", { name: /^Your move against \w+ \w+/ }));
  await expectMatched(alice, bob);
  await bob.page.close();
  await expect(alice.heading("Looking for an opponent…")).toBeVisible();
  await expect(main(alice)).toContainText("has left");
  expect(await alice.stored("battleship.game")).toContain("A1");
});

test("a flood in the lobby reaches no screen, and does not keep two seekers apart", async ({ alice, bob, relay }) => {
  await seek(alice);
  await expect(main(alice)).toContainText("Nobody else is looking");
  const lobby = hash("seekers", Buffer.from([2]), Buffer.from([3, 0, 0, 0]));
  const junk = (count: number) => (count % 2 ? Buffer.from("<b>junk</b>") : Buffer.concat([Buffer.alloc(1), randomBytes(32)]));
  await alice.page.evaluate(() => {
    const count = (changes: MutationRecord[]) => (document.body.dataset.changes += ".".repeat(changes.length));
    document.body.dataset.changes = "";
    new MutationObserver(count).observe(document.querySelector("main [role=status]") as Element, { subtree: true, characterData: true, childList: true });
  });
  const payloads = Array.from({ length: 8000 }, (_, count) => junk(count));
  const firstKeysTopic = topic(lobby, payloads[0].toString("hex", 1, 17));
  const stop = await flood(bob.page.context(), relay.url, topic(lobby, "all"), payloads, firstKeysTopic);
  await expect(alice.button("Play the computer while you wait")).toBeVisible();
  await expect(alice.page.locator("body")).toHaveAttribute("data-changes", "");
  await seek(bob);
  await expectMatched(alice, bob);
  // A knock at a made-up key shows that the flood was on the right topic.
  expect(await stop()).toBeGreaterThan(0);
});

/** A friends' game with a clock, in which each has fired once. */
async function timed(alice: Game, bob: Game): Promise<string> {
  for (const game of [alice, bob]) await installClock(game);
  const link = await inviteLive(alice, [], ALICE, { hasClock: true });
  await follow(bob, link);
  await expect(main(bob)).toContainText("30 seconds a turn: stay on this page");
  await join(bob, link);
  await aim(bob, cellsOf(ALICE)[0]);
  await aim(alice, waterAround(BOB)[0]);
  await expectTurn(bob);
  return link;
}

test("the clock runs on through a reload, fires at random, and lets a win be claimed", async ({ alice, bob }) => {
  const link = await timed(alice, bob);
  await passTime([alice, bob], 20);
  await bob.page.reload();
  for (const game of [alice, bob]) await expect(timer(game)).toHaveText(/0:0\d/);
  await expect(main(bob)).toContainText("Your time is nearly up");
  await passTime([alice, bob], 10);
  await expectTurn(alice);
  await expect(alice.shots).toHaveCount(3);

  await alice.page.goto("about:blank");
  await passTime([alice, bob], 45);
  await expect(bob.button("End undecided")).toBeVisible();
  await bob.press("Claim the win");
  await expect(bob.heading("You win on time")).toBeVisible();
  await follow(alice, link);
  await expect(alice.heading("Bob wins on time")).toBeVisible();
  for (const game of [alice, bob]) await expect(main(game)).toContainText("Fair play checked");
});

test("a claim from a page whose clock runs fast is a resignation", async ({ alice, bob }) => {
  await timed(alice, bob);
  await passTime([alice], 45);
  await alice.press("Claim the win");
  await expect(bob.heading("You win")).toBeVisible();
  await expect(main(bob)).toContainText("That counts as resigning");
});
