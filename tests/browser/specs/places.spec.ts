// Back, Forward and reload, and the count of wins that they must not lose.
import { duel, DUEL_WON, solo, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("Back closes a panel, then the review, then the game, then leaves; Forward opens them again", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Review");
  await game.press("Next");
  await game.press("Next");
  await game.press("Settings");
  await page.goBack();
  await expect(game.panel("Settings")).toHaveCount(0);
  await expect(game.heading("Review: shot 2 of 19")).toBeVisible();
  await page.goBack();
  await expect(game.heading("Alice wins")).toBeFocused();

  await page.goForward();
  await expect(game.heading("Review: shot 2 of 19")).toBeVisible();
  await page.goForward();
  await expect(game.panel("Settings")).toBeVisible();
  for (let entries = 0; entries < 3; entries++) await page.goBack();
  await expect(game.radio("Two players")).toBeChecked();
  await page.goBack();
  await expect(game.heading("Elsewhere")).toBeVisible();
});

test("on a slow device, Back at once after a press undoes that press, and no late write undoes Back", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await page.evaluate(() => {
    // Yew leaves a slow render's effects to a timer, which here takes a second.
    const [now, wait] = [Date.now, setTimeout];
    let lost = 0;
    Date.now = () => now() + (lost += 20);
    Object.assign(window, { setTimeout: (run: () => void, ms: number) => wait(run, ms || 1000) });
  });
  const pressAndGoBack = (name: string) =>
    game.button(name).evaluate((button: HTMLElement) => {
      button.click();
      history.back();
      return new Promise((settled) => setTimeout(settled, 1500));
    });
  await pressAndGoBack("Settings");
  await expect(game.heading("Alice wins")).toBeVisible();
  await game.press("Review");
  await pressAndGoBack("Next");
  await expect(game.heading("Alice wins")).toBeVisible();
  expect(await page.evaluate(() => history.state)).toContain('"review":null');
  await page.goBack();
  await expect(game.radio("Two players")).toBeChecked();
});

test("what is closed by its button leaves nothing for Back to go through", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  const home = await page.evaluate("navigation.currentEntry.index");
  for (const button of ["Settings", "Close", "Review", "Next", "How to play", "Close", "Close review"]) await game.press(button);
  await expect.poll(() => page.evaluate("navigation.currentEntry.index")).toBe(home);
  await expect(game.heading("Alice wins")).toBeVisible();
  await page.goBack();
  await expect(game.radio("Two players")).toBeChecked();
  await page.goBack();
  await expect(game.heading("Elsewhere")).toBeVisible();
});

test("a reload keeps a review at its page and side, and Back still closes it", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Review");
  await game.press(game.radio("The computer"));
  await game.press("Next");
  await expect.poll(() => page.evaluate(() => history.state)).toContain('"page":1');
  await page.reload();
  await expect(game.heading("Review: shot 1 of 18")).toBeVisible();
  await page.goBack();
  await expect(game.heading("Alice wins")).toBeVisible();
});

test("Back and Forward never lift a curtain or take back a shot", async ({ game, page }) => {
  await game.resume(duel(DUEL_WON));
  await game.resume({ ...duel(), id: "2" });
  await game.press("OK");
  await game.press("Settings");
  await page.goBack();
  await game.press(game.cell(game.enemy, "A1"));
  await expect(game.button("OK")).toBeFocused();
  await page.goForward();
  await expect(page.locator("dialog")).toHaveText([/Alice missed at A1/]);
  await game.press("OK");
  await game.expectCurtain("Bob");

  await game.press("OK");
  await game.press("Past games");
  await game.press(page.getByRole("button", { name: "Review: Alice beat Bob" }));
  await expect(game.heading("Review")).toBeVisible();
  await page.goBack();
  await game.expectCurtain("Bob");
  await page.goForward();
  await expect(game.heading("Review")).toBeVisible();
  await page.goBack();
  await game.press("Close");
  await game.expectCurtain("Bob");
  await game.press("OK");
  await expect(game.shots).toHaveText(["A1 Alice missed"]);
});

test("Back from the question about abandoning a game keeps the game", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.press("New game");
  await page.goBack();
  await expect(game.prompt).toHaveCount(0);
  await game.fire("J7");
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 2);
});

test("the final count outlasts a review, Back and a reload, and can be undone", async ({ game, page }) => {
  const expectFinalCount = async () => {
    await expect(game.heading("Final count")).toBeVisible();
    await expect(page.getByRole("listitem")).toHaveText(["Alice Wins: 1 Losses: 0", "Bob Wins: 0 Losses: 1"]);
  };
  await game.resume(duel(DUEL_WON));
  await game.press("Stop playing");
  for (const leave of [() => game.press("Close review"), () => page.goBack()]) {
    await game.press("Past games");
    await game.press(page.getByRole("button", { name: "Review: Alice beat Bob" }));
    await expect(game.heading("Review")).toBeVisible();
    await leave();
    await game.press("Close");
    await expectFinalCount();
  }
  await page.reload();
  await expectFinalCount();

  await game.press(page.getByRole("button", { name: /^Undo/ }));
  await expect(game.heading("Alice wins")).toBeVisible();
  await game.resume({ ...duel(DUEL_WON), id: "2" });
  await expect(page.getByText("Wins: 2")).toBeVisible();
});

test("the count of wins is with the high scores, and can be ended there", async ({ game, page }) => {
  await game.resume(duel(DUEL_WON));
  await game.press("Play again");
  await game.press("High scores");
  await game.press("Start the count again");
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await game.press("Yes, back to zero");
  await expect(page.getByText("Wins:")).toHaveCount(0);
  await expect(game.scores).toHaveCount(1);
  await game.resume({ ...duel(DUEL_WON), id: "2" });
  await expect(page.getByText("Wins: 1")).toBeVisible();
});

test("a review opened from Past games closes to the list, by its button or by Back", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Past games");
  for (const close of [() => game.press("Close review"), () => page.goBack()]) {
    await game.press(game.panel("Past games").getByRole("listitem").getByRole("button").first());
    await expect(game.heading(/^Review/)).toBeVisible();
    await close();
    await expect(game.panel("Past games")).toBeVisible();
  }
});

test("Forward does not ask again about abandoning a game, and a friend can be invited instead", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.press("New game");
  await game.press("Keep playing");
  await expect.poll(() => page.evaluate(() => history.state)).toContain('"panel":null');
  await page.goForward();
  await expect.poll(() => page.evaluate(() => history.state)).toContain('"panel":null');
  await expect(game.button("Abandon game")).toHaveCount(0);

  await game.press("Home");
  await game.press(game.radio("Online"));
  await game.press("Ready");
  await expect(page.getByRole("textbox", { name: "Link to send" })).toBeVisible();
  await page.goBack();
  await game.press(page.getByRole("button", { name: "Carry on with my game" }));
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
});
