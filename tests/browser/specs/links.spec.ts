import { ALICE, BOB, cellsOf } from "../support/fleets.ts";
import { answer, conclude, everythingStored, GUESTS_SHOTS, invite, linkField, linkOnShow, paste } from "../support/friends.ts";
import type { Game } from "../support/game.ts";
import { expect, expectLabel, follow, reloadOnceSaved, test } from "../support/modes.ts";
import { NEWER_LINK } from "../support/newer.ts";
import { solo, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";

const invited = (game: Game) => game.heading(/^Alice invites you/);
const listed = (game: Game) => game.page.getByRole("list", { name: "Online games" }).getByRole("listitem");

async function expectWaiting(game: Game, link: string): Promise<void> {
  await expect(linkField(game)).toHaveValue(link);
  await expect(game.page.getByRole("main")).toContainText("waiting for your friend");
  await expect(game.page.getByRole("grid")).toHaveCount(0);
}

async function pastGames(game: Game): Promise<string[]> {
  await game.press("Past games");
  await expect(game.panel("Past games")).toBeVisible();
  const games = await game.panel("Past games").getByRole("listitem").allTextContents();
  await game.press("Close");
  return games;
}

test("a whole game is three messages between two browsers, with a reload at every stage", async ({ game: alice, device }) => {
  const bob = await device();
  const invitation = await invite(alice);
  await reloadOnceSaved(alice, "links", "Alice");
  await expectWaiting(alice, invitation);

  await follow(bob, invitation);
  await expect(invited(bob)).toBeVisible();
  await expect(bob.page.getByRole("main")).toContainText(/three ships/i);
  await bob.name.fill("Bob");
  await bob.placement.fill(BOB);
  await reloadOnceSaved(bob, "links", BOB);
  await expect(bob.name).toHaveValue("Bob");
  await bob.press("Ready");
  await bob.fireAll(GUESTS_SHOTS.slice(0, 3));
  await reloadOnceSaved(bob, "links", "J9 A1 A2");
  await expect(bob.shots).toHaveCount(3);
  await bob.fireAll(GUESTS_SHOTS.slice(3));
  const reply = await linkOnShow(bob);
  await reloadOnceSaved(bob, "links", GUESTS_SHOTS.join(" "));
  await expectWaiting(bob, reply);

  await follow(alice, reply);
  await expect(alice.shots).toHaveText([/^J9 Bob missed/]);
  await alice.fire("F1");
  await reloadOnceSaved(alice, "links", "J9 F1 A1");
  await expectLabel(alice, "A1, Aircraft Carrier, hit", alice.own);
  await alice.fireAll(cellsOf(BOB).slice(1));
  await expect(alice.heading(/^Alice wins/)).toBeVisible();
  const result = await linkOnShow(alice);
  await reloadOnceSaved(alice, "links", "I10 I3 J10");
  await expect(linkField(alice)).toHaveValue(result);

  await follow(bob, result);
  await expect(bob.page.getByRole("main")).toContainText("This is how the battle went");
  await expect(bob.shots.nth(1)).toBeAttached();
  await expect(bob.heading(/^Alice wins/)).toHaveCount(0);
  await bob.press("Skip to the result");
  await expect(bob.heading(/^Alice wins/)).toBeVisible();
  for (const player of [alice, bob]) await expect(player.page.getByRole("main")).toContainText("Alice leads 1–0");
  await expect(bob.button("Rematch with Alice")).toBeVisible();
  await reloadOnceSaved(bob, "records", "Alice");
  await expectLabel(bob, "F1, Aircraft Carrier, hit", bob.own);
  for (const player of [alice, bob]) {
    await follow(player, result);
    expect(await pastGames(player)).toEqual([expect.stringContaining("By link")]);
    await player.press("High scores");
    await expect(player.panel("High scores")).not.toContainText("Alice");
  }
  await bob.press("Close");
  await bob.press("Review");
  await expect(bob.heading(/chance to win$/)).toBeVisible();
  for (const link of [invitation, reply, result]) expect(new URL(link).hash).toMatch(/^#[a-zA-Z0-9]{20,150}(-[a-zA-Z0-9]{1,150})?$/);
});

test("Copy works with the clipboard API and without it", async ({ device }) => {
  for (const hasApi of [true, false]) {
    const game = await device({ permissions: ["clipboard-write"] });
    if (!hasApi) await game.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
    const link = await invite(game);
    await expect(game.button("Send")).toHaveCount(0);
    await game.press("Copy");
    await expect(game.page.getByRole("status")).toContainText("Copied");
    await game.press("Got a link back?");
    const field = game.page.getByRole("textbox", { name: "Paste a link" });
    await field.press("ControlOrMeta+v");
    await expect(field).toHaveValue(link);
  }
});

test("Send gives the share sheet the link and a line, and may be cancelled", async ({ game, page }) => {
  const sent: unknown[] = [];
  await page.exposeFunction("record", (data: unknown) => sent.push(data));
  await page.addInitScript(`navigator.share = (data) => record(data).then(() => { throw new DOMException("", "AbortError"); })`);
  const url = await invite(game);
  await game.press("Send");
  await expect.poll(() => sent).toEqual([{ text: `Alice invites you to Battleship. Can you sink my fleet?\n${url}` }]);
  await expect(page.getByText("Copied")).toHaveCount(0);
  await expectWaiting(game, url);
});

test("when the share sheet refuses, Send copies the link and says so", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(`navigator.share = async () => { throw new DOMException("", "NotAllowedError"); }`);
  const url = await invite(game);
  await game.press("Send");
  await expect(page.getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
});

test("a link survives what a chat or an email does to it", async ({ game, device }) => {
  const { hash } = new URL(await invite(game));
  const bob = await device();
  const encoded = `#%${hash.charCodeAt(1).toString(16)}${hash.slice(2)}`;
  for (const rest of [`${hash}).`, `?utm_source=chat${hash}`, `${hash}?fbclid=1`, `${encoded}%22`]) {
    await follow(bob, bob.url + rest);
    await expect(invited(bob), rest).toBeVisible();
  }

  const carol = await device();
  await carol.open();
  await carol.press(carol.radio("Online"));
  await paste(carol, "Fancy a game?");
  await expect(carol.alert).toContainText("no Battleship link");
  await paste(carol, `Fancy a game? "https://example.org/play/${hash.slice(0, 20)}\n${hash.slice(20)}". See you!`);
  await expect(invited(carol)).toBeVisible();
  await expect(carol.alert).toHaveCount(0);
});

test("a link from a newer release stays in the address, whether it was followed or pasted", async ({ game, page }) => {
  const address = `${game.url}#${NEWER_LINK}`;
  const arrivals = [
    () => follow(game, address),
    () => page.reload(),
    async () => {
      await game.press("Dismiss");
      await expect(page).toHaveURL(game.url);
      await game.press(game.radio("Online"));
      await paste(game, `https://example.org/#${NEWER_LINK}`);
    },
    () => Promise.all([page.waitForEvent("load"), game.press("Update and open")]),
  ];
  for (const arrive of arrivals) {
    await arrive();
    await expect(game.alert).toContainText("newer version");
    await expect(page).toHaveURL(address);
  }
});

test("a damaged link says so and changes nothing", async ({ game, device }) => {
  const link = await invite(await device());
  await game.resume(solo(SOLO_MIDWAY));
  await game.fire("J5");
  await expect.poll(() => game.stored("battleship.game")).toMatch(/J5 \w+"/);
  const before = await everythingStored(game);
  const altered = link.slice(0, -1) + (link.endsWith("a") ? "b" : "a");
  const faults = [[link.slice(0, -9), "cut short"], [altered, "changed"], [link + "a".repeat(4000), "too long"]];
  for (const [address, why] of faults) {
    for (const arrive of [() => follow(game, address), () => game.page.goto(address)]) {
      await arrive();
      await expect(game.alert).toContainText(why);
      await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 2);
      await expect(game.page).toHaveURL(game.url);
      await game.press("Dismiss");
      await expect(game.alert).toHaveCount(0);
    }
  }
  expect(await everythingStored(game)).toEqual(before);
});

for (const tab of ["an open", "a new"]) {
  test(`in ${tab} tab a link costs no game: Back offers it again, and the link resumes`, async ({ game, page, device }) => {
    const invitation = await invite(await device());
    await game.resume(solo(SOLO_MIDWAY));
    const arrive = () => (tab === "a new" ? follow(game, invitation) : page.goto(invitation));
    await arrive();
    await game.enter("Bob", BOB);
    await game.fire("J9");
    await page.goBack();
    await expect(game.page.getByRole("button", { name: "Carry on with my game" })).toBeVisible();
    await page.goForward();
    await expect(game.shots).toHaveText([/^J9 Bob missed/]);
    await game.press("Home");
    await game.press(game.page.getByRole("button", { name: "Carry on with my game" }));
    await expect(page).toHaveURL(game.url);
    await game.fire("J5");
    await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 2);
    await arrive();
    await expect(game.shots).toHaveText([/^J9 Bob missed/]);
  });
}

test("one's own invitation or reply waits for the friend, and reveals nothing", async ({ game: alice, device }) => {
  const [invitation, bob] = [await invite(alice), await device()];
  const reply = await answer(bob, invitation);
  await expect.poll(() => bob.stored("battleship.links")).toContain(GUESTS_SHOTS.join(" "));
  for (const [player, opened, toSend] of [[alice, invitation, invitation], [bob, reply, reply], [bob, invitation, reply]] as const) {
    await follow(player, opened);
    await expectWaiting(player, toSend);
  }
});

test("a reply can be played in a browser that never saw the invitation", async ({ game: bob, device }) => {
  const reply = await answer(bob, await invite(await device()));
  const alice = await device();
  await follow(alice, reply);
  await expect(alice.heading(/^Who are you/)).toBeVisible();
  await expect(alice.page.getByRole("grid")).toHaveCount(0);
  await alice.page.reload();
  await expect(alice.button("I am Bob")).toBeVisible();
  expect(await alice.stored("battleship.links")).toBeNull();
  await alice.press("I am Alice");
  await expect.poll(() => alice.stored("battleship.links")).toContain("Bob");
  const result = await conclude(alice, reply);
  await bob.press("Got a link back?");
  await paste(bob, result);
  await bob.press("Skip to the result");
  await expect(bob.heading(/^Alice wins/)).toBeVisible();
  await expect(bob.page).toHaveURL(result);
  await expect(bob.page.getByRole("dialog")).toHaveCount(0);
});

test("the list says whose move it is, sends a link again and drops a game", async ({ game: alice, device }) => {
  const invitation = await invite(alice);
  await conclude(alice, await answer(await device(), invitation));
  await alice.page.goto(await answer(await device(), invitation, "Carol"));
  await expect(alice.shots).toHaveText([/Carol missed/]);
  await alice.press("Home");
  await expect(listed(alice)).toHaveText([/Carol.*Your move/, /Bob.*Finished/, /Answered by Bob.*\d.*Three ships/]);
  await alice.press("Send again");
  await expectWaiting(alice, invitation);
  await alice.page.goBack();

  await alice.press(listed(alice).first().getByRole("button", { name: "Drop" }));
  await expect(listed(alice)).toHaveCount(3);
  await alice.press(alice.page.getByRole("button", { name: /^Yes/ }));
  await expect.poll(() => alice.stored("battleship.links")).not.toContain("Carol");
  await alice.page.reload();
  await expect(listed(alice)).toHaveText([/Bob.*Finished/, /Answered by Bob.*\d.*Three ships/]);
});

test("a stranger sees a shared game and its review, and their records stay as they were", async ({ game, device }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Share");
  const [link, stranger] = [await linkOnShow(game), await device()];
  await stranger.open();
  const before = await everythingStored(stranger);
  await stranger.page.goto(link);
  await expect(stranger.heading(/^Alice wins/)).toBeVisible();
  await expectLabel(stranger, "J10, Destroyer, hit", stranger.grid("Alice's fleet"));
  await stranger.press("Review");
  await stranger.press("Next");
  await expect(stranger.heading(/shot 1 of 19/)).toBeVisible();
  await stranger.page.reload();
  await expect(stranger.heading(/^Review/)).toBeVisible();
  await stranger.settled();
  await stranger.press("Close review");
  await expect(stranger.heading(/^Alice wins/)).toBeVisible();
  expect(await pastGames(stranger)).toEqual([]);
  expect(await everythingStored(stranger)).toEqual(before);
});

test("on a slow device, a link has its place in the history by the time that its game shows", async ({ game, device }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Share");
  const [link, stranger] = [await linkOnShow(game), await device()];
  await stranger.page.addInitScript(() => {
    // When its work seems to take long, Yew hands back to the browser before it runs effects.
    let now = Date.now();
    Date.now = () => (now += 20);
    new MutationObserver((_, observer) => {
      if (!document.body?.innerText.includes("Alice wins")) return;
      document.documentElement.dataset.firstEntry = history.state ?? "none";
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await stranger.page.goto(link);
  await expect(stranger.heading(/^Alice wins/)).toBeVisible();
  await expect.poll(() => stranger.page.evaluate(() => history.state)).not.toBeNull();
  const entry = await stranger.page.evaluate(() => history.state);
  await expect(stranger.page.locator("html")).toHaveAttribute("data-first-entry", entry);
});

test("a hostile name stays text, and never widens the page", async ({ device }) => {
  const [markup, wide] = ["<img/src=x/onerror=alert(1)>WWWWWWWWWWWW", "W".repeat(40)];
  const viewport = { width: 320, height: 650 };
  const [host, guest] = [await device({ viewport }), await device({ viewport })];
  const expectTame = async ({ page }: Game, name: string) => {
    await expect(page.getByRole("main")).toContainText(name);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  };
  await follow(guest, await invite(host, markup));
  await expectTame(guest, markup);
  await guest.enter(wide, BOB);
  await expect(guest.enemy).toBeVisible();
  await expectTame(guest, markup);
  await guest.fireAll(cellsOf(ALICE));
  const reply = await linkOnShow(guest);
  await expectTame(guest, markup);
  await follow(host, reply);
  await expect(host.shots).toHaveCount(1);
  await expectTame(host, wide);
  await host.fireAll(cellsOf(BOB).slice(0, 11));
  await expect(linkField(host)).toBeVisible();
  await expectTame(host, wide);
  await host.press("Review");
  await expect(host.heading(/chance to win$/)).toBeVisible();
  await expectTame(host, wide);
  await host.press("Close review");
  await host.press(host.page.getByRole("button", { name: /^Rematch with / }));
  await expectTame(host, wide);
});
