import { ALICE, BOB, cellsOf, waterAround } from "../support/fleets.ts";
import { duel, DUEL_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("a whole game, scored 16, then another and the final count", async ({ game, page }) => {
  await game.open();
  await expect(game.radio("Two players")).toBeChecked();
  await game.startDuel();
  const replies = ["H3", "I3", "J3", "B6", ...waterAround(ALICE)];
  const reports: Record<string, string> = { F1: "Alice hit a ship", J1: "Alice sunk Bob's Aircraft Carrier" };
  for (const [turn, cell] of cellsOf(BOB).entries()) {
    await game.takeTurn(cell, reports[cell]);
    if (cell === "J10") break;
    await game.expectCurtain("Bob");
    await game.takeTurn(replies[turn], turn < 4 ? /Bob (hit|sunk)/ : "Bob missed");
    await game.expectCurtain("Alice");
  }

  await expect(game.heading("Alice wins")).toBeFocused();
  await expect(page.getByText("Score: 16")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("×");
  await expect(game.cell(game.grid("Bob's fleet"), "A2")).toHaveAccessibleName("A2, Battleship, hit");
  await expect(game.cell(game.grid("Alice's fleet"), "A1")).toHaveAccessibleName("A1, Aircraft Carrier");
  await expect(game.scores).toHaveText([/^1Alice16Bob/]);
  await expect(game.scores).toHaveAttribute("aria-current", "true");

  await game.press("Play again");
  await expect(game.name).toHaveValue("Alice");
  await expect(game.placement).toHaveValue("");
  await game.enter("Alice", ALICE);
  await expect(game.name).toHaveValue("Bob");

  await game.resume(duel(DUEL_WON));
  await expect(game.scores).toHaveText([/^1Alice24/, /^2Alice16/]);
  await game.press("Stop playing");
  await expect(page.getByRole("listitem")).toHaveText(["Alice Wins: 2 Losses: 0", "Bob Wins: 0 Losses: 2"]);
});

test("five ships with named hits", async ({ game, page }) => {
  await game.open();
  await page.getByText("Rules:").click();
  await game.press(game.radio("Five ships"));
  await game.press(game.radio("Hits name the ship"));
  await game.enter("", `${ALICE};C:C8-E8;D:I10-J10`);
  await game.enter("", `${BOB};C:C8-E8;D:A9-A10`);
  await game.takeTurn("A9", "Player 1 hit Player 2's Destroyer");
});

test("nothing of the first fleet is left for the second player", async ({ game, page }) => {
  await game.open();
  await game.placement.pressSequentially(ALICE);
  await game.button("Ready").click();
  await expect(game.heading("Player 2, hide your fleet")).toBeVisible();
  await game.placement.press("ControlOrMeta+z");
  await game.placement.press("ControlOrMeta+Shift+z");
  await expect(game.placement).toHaveValue("");
  await expect(game.placement).toHaveAttribute("autocomplete", "off");
  await expect(game.own.getByRole("gridcell", { name: "," })).toHaveCount(0);
  await expect(page.locator(".hulls .hull")).toHaveCount(0);
});

test("the page is the same wherever unhit enemy ships lie", async ({ game, page }) => {
  const pages = [];
  for (const hidden of [BOB, "A:A8-E8;B:F1-F4;S:J4-J6"]) {
    await game.resume({ ...duel(["F1", "A1", "C5", "J9"]), fleets: [ALICE, hidden] });
    await game.press("OK");
    await expect(game.cell(game.enemy, "F1")).toHaveAccessibleName("F1, hit");
    await expect(game.cell(game.enemy, "C5")).toBeFocused();
    await game.effectsDone();
    pages.push(await page.content());
    // Or the second page would lack the one offer of sound.
    await page.evaluate(() => localStorage.clear());
  }
  expect(pages[0]).toBe(pages[1]);
});

test("names are only ever text", async ({ game, page }) => {
  const name = "<img src=x onerror=alert(1)>😀";
  await game.open();
  await game.startDuel(name, "علي");
  await game.takeTurn("A1", `${name} missed`);
  await game.resume({ ...duel(DUEL_WON), name });
  await expect(game.heading(`${name} wins`)).toBeVisible();
  await expect(game.scores).toContainText([name]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a repeated shot is refused with a word and costs no turn", async ({ game, page }) => {
  await game.resume(duel(["A1", "J9"]));
  await game.press("OK");
  await game.cell(game.enemy, "A1").click();
  await expect(page.getByRole("status")).toContainText("You already fired at A1");
  await game.cell(game.own, "E2").click();
  await expect(game.shots).toHaveCount(2);
  await game.cell(game.enemy, "B1").click();
  await expect(game.prompt).toContainText("Alice missed at B1");
});

test("a hidden tab puts the battle, and a fleet being placed, behind the curtain", async ({ game, page }) => {
  // Headless tabs are never hidden, so the page is told that it was.
  const lockAndUnlock = () =>
    page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
  await game.open();
  await game.placement.fill(ALICE);
  await lockAndUnlock();
  await expect(game.prompt).toContainText("Player 1's fleet");
  await expect(game.own).toHaveCount(0);

  await game.resume(duel());
  await game.press("OK");
  await lockAndUnlock();
  await game.expectCurtain("Alice");
  await game.press("OK");
  await game.press(game.cell(game.enemy, "A1"));
  await expect(game.button("OK")).toBeFocused();
  await lockAndUnlock();
  await game.expectCurtain("Bob");
});

for (const order of ["before", "after"]) {
  test(`a click on the header just ${order} a shot leaves one dialog, the pop-up`, async ({ game, page }) => {
    await game.resume(duel());
    await game.press("OK");
    const controls = [await game.cell(game.enemy, "A1").elementHandle(), await game.button("Settings").elementHandle()];
    // Both within one frame, before either dialog can block the other's click.
    await page.evaluate(async (controls) => {
      for (const control of controls) {
        (control as HTMLElement).click();
        await new Promise((later) => setTimeout(later));
      }
    }, order === "after" ? controls : controls.toReversed());
    await expect(page.locator("dialog:modal")).toHaveAccessibleName(/Alice missed at A1/);
    await expect(page.locator("dialog")).toHaveCount(1);
    await game.press("OK");
    await game.expectCurtain("Bob");
    await expect(page.locator("dialog")).toHaveCount(0);
  });
}
