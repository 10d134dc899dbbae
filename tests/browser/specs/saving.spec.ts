import { ALICE, BOB } from "../support/fleets.ts";
import { Game } from "../support/game.ts";
import { duel, solo, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

// Playwright turns the back-forward cache off unless told otherwise.
test.use({
  launchOptions: async ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] }),
});

test("a reload during placement resumes behind a cover", async ({ game, page }) => {
  await game.open();
  await game.enter("Alice", ALICE);
  await game.effectsDone();
  await game.name.fill("Bob");
  await game.placement.fill("A:F1-J1; B:");
  await expect.poll(() => game.stored("battleship.game")).toContain("A:F1-J1; B:");
  await page.reload();
  await expect(game.prompt).toContainText("Bob's fleet");
  expect(await page.content()).not.toContain("F1-J1");
  await game.press("OK");
  await expect(game.placement).toHaveValue("A:F1-J1; B:");
  await game.enter("Bob", BOB);
  await game.expectCurtain("Alice");
});

test("a reload while aiming or under the pop-up resumes behind the curtain", async ({ game, page }) => {
  await game.resume(duel());
  await game.press("OK");
  await page.reload();
  await game.expectCurtain("Alice");
  await game.press("OK");
  await game.cell(game.enemy, "F1").click();
  await expect(game.button("OK")).toBeFocused();
  await page.reload();
  await game.expectCurtain("Bob");
  await game.press("OK");
  await expect(game.shots).toHaveText(["F1 Alice hit a ship"]);
});

test("a reload while the computer thinks gets it one shot, and the same one", async ({ game, page }) => {
  const replies = [];
  for (const reloads of [0, 3]) {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await game.resume(solo());
    await game.cell(game.enemy, "F1").click();
    for (let reload = 0; reload < reloads; reload++) await page.reload();
    await expect(game.shots).toHaveCount(2);
    await expect(game.enemy).not.toHaveAttribute("aria-busy");
    replies.push(await game.shots.allTextContents());
  }
  expect(replies[1]).toEqual(replies[0]);
});

test("a reload on the end screen scores nothing twice", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON.slice(0, -1)));
  await game.fire("A10");
  await page.reload();
  await page.reload();
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await expect(game.scores).toHaveCount(1);
});

test("going Back finds the curtain, and the game as it now is", async ({ game, page, context }) => {
  await game.resume(duel());
  await game.press("OK");
  await expect(game.enemy).toBeVisible();
  await page.goto(new URL("/elsewhere", game.url).href);
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.takeTurn("A1");
  // Playwright cannot follow a page out of the back-forward cache, so it is read directly.
  const session = await context.newCDPSession(page);
  // Later, or the page could go before the command is answered.
  await session.send("Runtime.evaluate", { expression: "setTimeout(() => history.back(), 100)" });
  const text = async () => (await session.send("Runtime.evaluate", { expression: "document.body.innerText" })).result.value;
  await expect.poll(() => text().catch(() => "between pages")).toContain("Click OK to begin Bob's turn");
  expect(await text()).not.toMatch(/your fleet/i);
});

test("two tabs share one game, and count it once", async ({ game, context }) => {
  await game.resume(solo(SOLO_WON.slice(0, -3)));
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.fire("A9");
  await expect(game.shots).toHaveCount(SOLO_WON.length - 1);
  await game.fire("A10");
  for (const tab of [game, other]) {
    await expect(tab.page.getByText("Wins: 1")).toBeVisible();
    await expect(tab.scores).toHaveCount(1);
  }
});

test("a second tab shows no fleet unasked", async ({ game, context }) => {
  await game.open();
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await game.placement.fill(ALICE);
  await expect(other.prompt).toBeVisible();
  await game.startDuel();
  await game.takeTurn("A1");
  await game.press("OK");
  await expect(other.page.getByRole("grid")).toHaveCount(0);
  await other.press("Carry on with my game");
  await other.expectCurtain("Bob");
  await expect(game.enemy).toBeVisible();
});
