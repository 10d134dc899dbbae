import { ALICE, BOB, cellsOf, waterAround } from "../support/fleets.ts";
import { everythingStored, linkOnShow, paste } from "../support/friends.ts";
import { Game } from "../support/game.ts";
import { aim, expectFairWin, expectTurn, freeze, hash, installClock, inviteLive, join, main, passTime, playOut } from "../support/live.ts";
import { test as base, expect, follow } from "../support/modes.ts";
import { deadRelay } from "../support/relay.ts";

const test = base.extend<{ alice: Game; bob: Game }>({
  alice: async ({ device, relay }, use) => {
    expect(relay.pid).toBeDefined();
    await use(await device());
  },
  bob: async ({ device }, use) => use(await device()),
});

const [HITS, MISSES] = [cellsOf(ALICE), waterAround(BOB)];

async function resign(game: Game): Promise<void> {
  await game.press("Resign");
  await game.press("Yes, resign");
}

test("a whole game goes on through a reload of either side at each step", async ({ alice, bob }) => {
  const link = await inviteLive(alice);
  await expect(alice.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await alice.page.reload();
  await follow(bob, link);
  await expect(bob.heading("Alice invites you to Battleship")).toBeVisible();
  await expect(main(bob)).toContainText("three ships");
  expect(await everythingStored(bob)).toEqual({});
  await bob.enter("Bob", BOB);
  await expectTurn(bob);
  await expect(bob.page).toHaveTitle(/Your turn/);
  await expect(main(alice)).toContainText("Bob is taking aim");
  await expect(bob.button("Hint")).toHaveCount(0);
  await expect(bob.heading("Your turn")).toHaveCSS("background-color", "rgb(242, 169, 0)");
  await expect(bob.enemy).toHaveCSS("outline-style", "solid");
  await expect(alice.enemy).toHaveCSS("outline-style", "none");

  for (const [turn, reloaded] of [bob, alice].entries()) {
    await reloaded.page.reload();
    await aim(bob, HITS[turn]);
    await reloaded.page.reload();
    await aim(alice, MISSES[turn]);
    await reloaded.page.reload();
  }
  await expect(alice.cell(alice.own, HITS[1])).toHaveAccessibleName(/hit/);
  const fleetInHex = Buffer.from(ALICE).toString("hex");
  expect(await bob.stored("battleship.live")).not.toContain(fleetInHex);
  await playOut(alice, bob, 2);
  expect(await bob.stored("battleship.live")).toContain(fleetInHex);
  for (const game of [alice, bob]) await game.page.reload();
  await expectFairWin([alice, bob], "Bob", "Bob leads 1–0");
  await bob.press("Review");
  await expect(bob.page.getByRole("heading", { name: /review/i }).first()).toBeVisible();
});

test("a frozen page and a relay that restarts empty lose nothing", async ({ alice, bob, relay }) => {
  await join(bob, await inviteLive(alice));
  await expectTurn(bob);
  const wake = await freeze(alice);
  await aim(bob, HITS[0]);
  await expect(main(bob)).toContainText("Alice's page is asleep");
  await wake();
  await expectTurn(alice);

  await relay.kill();
  await expect(main(bob)).toContainText("Waiting for your connection");
  await aim(alice, MISSES[0]);
  await expect(main(alice)).toContainText("Waiting for your connection");
  await relay.start();
  await playOut(alice, bob, 1);
});

test("the guest types the code while the host is away, with one of two relays dead", async ({ alice, bob, site, relay }) => {
  site.relays = [await deadRelay(), relay.url.replace("127.0.0.1", "{host}")];
  const link = await inviteLive(alice);
  await alice.page.goto("about:blank");
  await bob.open();
  await bob.press(bob.radio("Online"));
  const code = link.split("#live-")[1];
  await paste(bob, code.slice(0, -1));
  await expect(bob.alert).toContainText("this one has 15");
  const mistyped = code.slice(0, -1) + (code.endsWith("0") ? "1" : "0");
  await paste(bob, mistyped);
  await expect(bob.heading("No invitation has this code")).toBeVisible();
  await expect(bob.page.getByRole("textbox", { name: "Paste a link" })).toHaveValue(mistyped);
  await paste(bob, `Code: ${code.toLowerCase().replaceAll("-", " ")}`);
  await expect(bob.heading("Alice invites you to Battleship")).toBeVisible();
  await bob.enter("Bob", BOB);
  await expect(main(bob)).toContainText("Alice's page is asleep");
  await follow(alice, link);
  await playOut(alice, bob);
});

test("of two guests at once one is seated, and anyone later is told so", async ({ alice, bob, device }) => {
  const [link, carol, later] = [await inviteLive(alice), await device(), await device()];
  await alice.page.goto("about:blank");
  await join(bob, link);
  await join(carol, link, "Carol");
  await follow(alice, link);
  await expect(main(alice)).toContainText("is taking aim");
  const isBob = (await main(alice).innerText()).includes("Bob");
  const [seated, refused] = isBob ? [bob, carol] : [carol, bob];
  await expectTurn(seated);
  await expect(refused.heading("The seat is taken")).toBeVisible();
  await follow(later, link);
  await expect(later.heading("The seat is taken")).toBeVisible();
  await expect(main(later)).toContainText("being played elsewhere");
  expect(await everythingStored(later)).toEqual({});
});

test("the host's own link opens her game, and one tab at a time plays it", async ({ alice, bob }) => {
  const link = await inviteLive(alice);
  await join(bob, link);
  await aim(bob, HITS[0]);
  await expectTurn(alice);
  const tab = new Game(await alice.page.context().newPage(), alice.url);
  await follow(tab, link);
  await expect(alice.heading("This game is open in another tab")).toBeVisible();
  await aim(tab, MISSES[0]);
  await expectTurn(bob);
  await alice.press("Play here");
  await expect(tab.heading("This game is open in another tab")).toBeVisible();
  await playOut(alice, bob, 1);
});

test("the games of a tab that is closed go to the one that remains", async ({ alice, bob }) => {
  const link = await inviteLive(alice);
  await join(bob, link);
  await expectTurn(bob);
  const tab = new Game(await alice.page.context().newPage(), alice.url);
  await follow(tab, link);
  await expect(alice.heading("This game is open in another tab")).toBeVisible();
  await tab.page.close({ runBeforeUnload: true });
  await aim(bob, HITS[0]);
  await expectTurn(alice);
});

test("leaving the page does not bring back a game that was cleared from storage", async ({ alice, bob }) => {
  await join(bob, await inviteLive(alice));
  await expectTurn(bob);
  await bob.page.evaluate(() => localStorage.clear());
  await bob.page.goto(new URL("/elsewhere", bob.url).href);
  expect(await bob.stored("battleship.live")).toBeNull();
});

test("Salvo is played in whole volleys", async ({ alice, bob }) => {
  await join(bob, await inviteLive(alice, ["Salvo"]));
  const misses = [...MISSES];
  for (let fired = 0; fired < HITS.length; fired += 3) {
    for (const cell of HITS.slice(fired, fired + 3)) await aim(bob, cell);
    if (fired === 0) await bob.page.reload();
    await bob.press(bob.page.getByRole("button", { name: /^Fire \(3.of.3\)/ }));
    const afloat = [3, 2, 1, 0][fired / 3];
    for (const cell of misses.splice(0, afloat)) await aim(alice, cell);
    if (afloat) await alice.press(alice.page.getByRole("button", { name: /^Fire/ }));
  }
  await expectFairWin([alice, bob], "Bob", "Bob leads 1–0");
});

test("with shoot again and no touching, a hit keeps the turn", async ({ alice, bob }) => {
  const apart = "A:A1-A5;B:C6-F6;S:H3-J3";
  await join(bob, await inviteLive(alice, ["Shoot again", "Ships may not touch"], apart));
  await aim(bob, "J10");
  await aim(alice, "J5");
  for (const cell of cellsOf(apart)) await aim(bob, cell);
  await expectFairWin([alice, bob], "Bob", "Bob leads 1–0");
  await expect(alice.shots).toHaveCount(14);
});

test("resigning, a rematch that survives a reload, and leaving", async ({ alice, bob }) => {
  await join(bob, await inviteLive(alice));
  await aim(bob, HITS[0]);
  await expectTurn(alice);
  await resign(bob);
  await expectFairWin([alice, bob], "Alice", "Alice leads 1–0");
  await expect(main(alice)).toContainText("Bob resigned");
  // She has not fired a shot.
  await alice.press("Review");
  await alice.settled();
  await alice.page.goBack();

  await bob.press("Rematch");
  await expect(main(alice)).toContainText("Bob wants a rematch");
  await bob.page.reload();
  await alice.press("Rematch");
  await alice.placement.fill(BOB);
  await alice.page.reload();
  await expect(alice.placement).toHaveValue(BOB);
  await alice.press("Ready");
  await expect(main(alice)).toContainText("Waiting for Bob's fleet");
  await bob.press("Ready");
  await expectTurn(alice);
  await resign(alice);
  await expectFairWin([alice, bob], "Bob", "level at 1–1");

  await bob.press("Leave");
  await bob.press("Yes, leave this game");
  await expect(main(alice)).toContainText("Bob has left");
  await expect(alice.button("Rematch")).toHaveCount(0);
  await expect.poll(() => bob.stored("battleship.live")).not.toContain("series");
});

test("a host who swaps her fleet in storage is caught", async ({ alice, bob, relay }) => {
  const link = await inviteLive(alice);
  await join(bob, link);
  await expectTurn(bob);
  await alice.page.goto(new URL("/elsewhere", link).href);

  const hex = (text: string) => Buffer.from(text).toString("hex");
  const saved = (await alice.stored("battleship.live")) ?? "";
  const salt = saved.split(hex(ALICE))[0].slice(-64);
  const code = link.split("#live-")[1].replaceAll("-", "");
  const commitment = (fleet: string) => hash("commitment", code, Buffer.alloc(2), "host", Buffer.from(salt + hex(fleet), "hex")).toString("hex");
  const moved = ALICE.replace("H3-J3", "H9-J9");
  expect(saved).toContain(commitment(ALICE));
  const forged = saved.replace(hex(ALICE), hex(moved)).replace(commitment(ALICE), commitment(moved));
  await alice.page.evaluate((text) => localStorage.setItem("battleship.live", text), forged);
  // Otherwise her page takes her first commitment back from the relay, and she is caught only at the end.
  await relay.kill();
  await relay.start();
  await follow(alice, link);
  await expect(bob.heading("You win: cheating was caught")).toBeVisible();
  await expect(main(bob)).toContainText("Alice changed an earlier move");
});

test("any page answers a shot and calls its player, and a hidden one notifies", async ({ alice, bob }) => {
  // Headless Chromium neither hides a tab nor shows a notification.
  await alice.page.addInitScript(() => {
    function Shown(title: string) {
      document.body.dataset.notified = title;
    }
    Object.assign(Shown, { permission: "default", requestPermission: async () => "granted" });
    Object.assign(window, { Notification: Shown });
  });
  const link = await inviteLive(alice);
  await alice.press(alice.page.getByRole("checkbox", { name: "Notify me of my move" }));
  await join(bob, link);
  await follow(alice, alice.url);
  await alice.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await aim(bob, HITS[0]);
  await expect(bob.heading("Alice's turn")).toBeVisible();
  await expect(alice.page.locator("body")).toHaveAttribute("data-notified", "Your move against Bob");
  const call = alice.page.getByRole("button", { name: /^Your move against Bob/ });
  await expect(call).toBeVisible();
  await follow(alice, `${alice.url}#daily`);
  await alice.press(call);
  await expectTurn(alice);
});

test("a player whose friend has gone is told what to do, and after a day can end the round", async ({ alice, bob }) => {
  await installClock(bob);
  const link = await inviteLive(alice);
  await join(bob, link);
  await aim(bob, HITS[0]);
  await expectTurn(alice);
  await alice.page.goto("about:blank");
  await passTime([bob], 60);
  await expect(main(bob)).toContainText("Send Alice the link again");
  expect(await linkOnShow(bob)).toBe(link);
  await expect(bob.button("Claim the win")).toHaveCount(0);
  await bob.page.clock.fastForward("24:00:00");
  await bob.press("End undecided");
  await expect(bob.heading("Nobody wins this round")).toBeVisible();
});

test("a list of relays that fails once is asked for again", async ({ alice }) => {
  await alice.page.route("**/relays.json", (route) => route.fulfill({ status: 503, body: "[]" }), { times: 1 });
  await inviteLive(alice);
});

test("with no relay the page offers only the three-message game, and says why", async ({ game, site }) => {
  site.relays = { relay: "ws://127.0.0.1:1" };
  await game.open();
  await game.press(game.radio("Online"));
  await expect(game.radio("In our own time")).toBeChecked();
  await expect(game.radio("Live")).toBeDisabled();
  await expect(main(game)).toContainText("Live play needs a relay");
  await follow(game, `${game.url}#live-0000-0000-0000-0000`);
  await expect(game.heading("No live play here")).toBeVisible();
});
