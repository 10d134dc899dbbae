import { ALICE, BOB, cellsOf, waterAround } from "../support/fleets.ts";
import { box, centre } from "../support/game.ts";
import { duel, DUEL_WON } from "../support/saves.ts";
import { expect, LAPTOP, PHONE, test } from "../support/test.ts";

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
  await expect(page.getByText("24 − 2 × 4 hits taken")).toBeVisible();
  await expect(game.cell(game.enemy, "A2")).toHaveAccessibleName("A2, Battleship, hit");
  await expect(game.cell(game.own, "A1")).toHaveAccessibleName("A1, Aircraft Carrier");
  await expect(game.scores).toHaveText([/^1Alice16Bob/]);
  await expect(game.scores).toHaveAttribute("aria-current", "true");

  await game.button("Play again").click();
  await expect(game.name).toHaveValue("Alice");
  await expect(game.placement).toHaveValue("");
  await game.enter("Alice", ALICE);
  await expect(game.name).toHaveValue("Bob");

  await game.resume(duel(DUEL_WON));
  await expect(game.scores).toHaveText([/^1Alice24/, /^2Alice16/]);
  await game.button("Stop playing").click();
  await expect(page.getByRole("listitem")).toHaveText(["Alice Wins: 2 Losses: 0", "Bob Wins: 0 Losses: 2"]);
});

test("five ships with named hits", async ({ game, page }) => {
  await game.open();
  await page.getByText("Rules:").click();
  await game.radio("Five ships").check();
  await page.getByRole("radio", { name: /^Named hits/ }).check();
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
    await game.button("OK").click();
    await expect(game.cell(game.enemy, "F1")).toHaveAccessibleName("F1, hit");
    pages.push(await page.content());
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
  await game.button("OK").click();
  await game.cell(game.enemy, "A1").click();
  await expect(page.getByRole("status")).toContainText("You already fired at A1");
  await game.cell(game.own, "E2").click();
  await expect(game.shots).toHaveCount(2);
  await game.cell(game.enemy, "B1").click();
  await expect(game.prompt).toContainText("Alice missed at B1");
});

for (const size of [LAPTOP, PHONE, { width: 844, height: 390 }, { width: 320, height: 568 }]) {
  test(`the pop-up never covers the cell, and the grids are stacked, at ${size.width}px`, async ({ game, page }) => {
    await page.setViewportSize(size);
    for (const cell of ["E1", "E5", "E7", "E10"]) {
      await game.resume({ ...duel(), name: "W".repeat(40) });
      await game.button("OK").click();
      const [enemy, own] = [await box(game.enemy), await box(game.own)];
      expect(own.y).toBeGreaterThan(enemy.y + enemy.height);
      await game.cell(game.enemy, cell).click();
      await expect(game.button("OK")).toBeFocused();
      const [shot, popup] = [await box(game.cell(game.enemy, cell)), await box(game.prompt)];
      expect(popup.y >= shot.y + shot.height || popup.y + popup.height <= shot.y, cell).toBe(true);
      await expect(game.cell(game.enemy, cell)).toHaveCSS("background-color", "rgb(255, 255, 255)");
    }
  });
}

test.describe("nothing carries through to the next step", () => {
  test.use({ hasTouch: true });

  /** Puts every step's control in one place, so that only the guard can stop the second half. */
  const ALL_IN_ONE_PLACE = `
    .curtain button, .popup button, .submit button, .enemy [data-cell=E5] {
      position: fixed !important; z-index: 9; inset: 300px auto auto 600px; width: 80px !important; height: 80px; margin: 0 !important }
    .submit { position: static !important }`;

  for (const double of ["click", "tap"]) {
    test(`a double ${double}`, async ({ game, page }) => {
      await game.open();
      await page.evaluate((css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        document.adoptedStyleSheets = [sheet];
      }, ALL_IN_ONE_PLACE);
      const { x, y } = await centre(game.button("Ready"));
      const touch = await page.context().newCDPSession(page);
      const twice = async () => {
        if (double === "click") await page.mouse.dblclick(x, y, { delay: 40 });
        // The taps carry their own times, so that a slow machine cannot pull them apart.
        const start = Date.now() / 1000;
        for (const late of double === "tap" ? [0, 0.15] : []) {
          const touchPoints = [{ x, y }];
          await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: start + late });
          await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + late + 0.03 });
          await page.waitForTimeout(100);
        }
        await page.waitForTimeout(600);
      };

      await game.placement.fill(ALICE);
      await twice();
      await expect(game.heading("Player 2, hide your fleet")).toBeVisible();
      await expect(game.alert).toHaveCount(0);
      await game.placement.fill(BOB);
      await twice();
      await game.expectCurtain("Player 1");
      await twice();
      await expect(game.enemy).toBeVisible();
      await expect(game.shots).toHaveCount(0);
      await twice();
      await expect(game.prompt).toContainText("Player 1 missed at E5");
      await twice();
      await game.expectCurtain("Player 2");
      await expect(game.button("OK")).toBeFocused();
    });
  }

  for (const key of ["Enter", "Space"]) {
    test(`a held ${key}`, async ({ game, page }) => {
      const hold = async () => {
        for (let repeat = 0; repeat < 8; repeat++) {
          await page.keyboard.down(key);
          await page.waitForTimeout(30);
        }
        await page.keyboard.up(key);
      };
      await game.resume(duel());
      await hold();
      await expect(game.cell(game.enemy, "A1")).toBeFocused();
      await expect(game.shots).toHaveCount(0);
      await hold();
      await expect(game.prompt).toContainText("Alice missed at A1");
      await hold();
      await game.expectCurtain("Bob");
    });
  }
});
