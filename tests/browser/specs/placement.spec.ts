import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ALICE, FIVE } from "../support/fleets.ts";
import { centre } from "../support/game.ts";
import { hiddenPart } from "../support/layout.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test.beforeEach(({ game }) => game.open());

// The page's regex has no Unicode tables, which a native test may have without knowing.
test("the listed placement strings, in the build that ships", async ({ game, page }) => {
  const cases = readFileSync(join(PROJECT, "tests/cases/placements.tsv"), "utf8").trimEnd().split("\n").slice(1);
  test.slow();
  let form: string | undefined;
  for (const [fleet, escaped, verdict, expected] of cases.map((line) => line.split("\t"))) {
    const typed = escaped.replaceAll("\\n", "\n").replaceAll("\\r", "");
    if (form !== fleet) {
      await page.evaluate(() => localStorage.clear());
      await game.openWith({ "battleship.settings": JSON.stringify({ version: 2, two_player_fleet: fleet }) });
    }
    // A refusal leaves the form as it was, for the next case.
    form = verdict === "accept" ? undefined : fleet;
    // Ready deals a fleet to a form that was never touched.
    if (!typed) await game.placement.fill("A");
    await game.placement.fill(typed);
    await expect(game.alert).toHaveCount(0);
    await game.button("Ready").click();
    if (verdict === "accept") {
      await expect.poll(() => game.stored("battleship.game")).toContain(`"first":["${expected}"`);
    } else {
      await expect(game.alert).toContainText(expected.replace(/^that cell|^names |^quotes | whole|[,;(].*/g, "").trim(), { ignoreCase: true });
      await expect(game.placement).toHaveValue(typed);
    }
  }
});

test("the grid follows the string, and Shuffle and Clear leave no ghost", async ({ game }) => {
  const shipCells = game.own.getByRole("gridcell", { name: "," });
  await game.placement.pressSequentially("a:a1-a5\nB:B6-");
  await expect(shipCells).toHaveText([..."AAAAA"]);
  await game.button("Shuffle").click();
  await expect(shipCells).toHaveCount(12);
  await expect(game.placement).toHaveValue(/^A:\S+; B:\S+; S:\S+$/);
  await game.button("Clear").click();
  await expect(shipCells).toHaveCount(0);
  await expect(game.placement).toHaveValue("");
});

test("a name that is too long or taken is refused", async ({ game }) => {
  await game.enter("x".repeat(41), ALICE);
  await expect(game.alert).toContainText("40 characters");
  await expect(game.name).toHaveValue("x".repeat(41));
  await game.enter("Émile", ALICE);
  await game.enter(" éMILE", ALICE);
  await expect(game.alert).toContainText("already called Émile");
});

test("dragging with a mouse previews, drops, turns and goes back", async ({ game, page }) => {
  const moveTo = async (cell: string) => {
    const { x, y } = await centre(game.cell(game.own, cell));
    await page.mouse.move(x, y, { steps: 4 });
  };
  await game.berth("Aircraft Carrier").hover();
  await page.mouse.down();
  await moveTo("I2");
  await expect(page.locator(".preview.legal")).toBeVisible();
  await page.mouse.up();
  await expect(game.placement).toHaveValue("A:F2-J2");
  await game.cell(game.own, "I2").click();
  await expect(game.placement).toHaveValue("A:F2-J2");
  await game.cell(game.own, "I2").click();
  await expect(game.placement).toHaveValue("A:I1-I5");
  await game.placement.fill("A:F2-J2");

  await game.berth("Submarine").hover();
  await page.mouse.down();
  await moveTo("E2");
  await expect(page.locator(".preview.illegal")).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole("status")).toContainText("The Submarine overlaps the Aircraft Carrier at F2");
  await expect(game.placement).toHaveValue("A:F2-J2");

  await moveTo("H2");
  await page.mouse.down();
  await moveTo("C6");
  await page.keyboard.press("r");
  await page.mouse.up();
  await expect(game.placement).toHaveValue("A:C4-C8");

  await page.mouse.down();
  await page.mouse.move(20, 300, { steps: 4 });
  await expect(page.locator(".ghost svg")).toBeVisible();
  await page.mouse.up();
  await expect(game.placement).toHaveValue("A:C4-C8");
});

test("clicking a ship and then a cell places it, and the button or R turns it", async ({ game, page }) => {
  await game.berth("Battleship").click();
  await game.cell(game.own, "B9").click();
  await expect(game.placement).toHaveValue("B:B9-E9");
  await game.button("Rotate").click();
  await expect(game.placement).toHaveValue("B:B7-B10");
  await page.mouse.click(5, 300);
  await page.keyboard.press("r");
  await expect(game.placement).toHaveValue("B:B7-E7");
});

test("a tap on a ship and then on open water moves it without turning it", async ({ game }) => {
  await game.placement.fill("A:A1-A5");
  await game.cell(game.own, "A1").click();
  await game.cell(game.own, "F3").click();
  await expect(game.placement).toHaveValue("A:F3-F7");
});

test("Ready with a ship in hand is refused", async ({ game }) => {
  await game.placement.fill(ALICE);
  await game.berth("Submarine").click();
  await game.button("Ready").click();
  await expect(game.alert).toContainText("Submarine");
  await game.cell(game.own, "C9").click();
  await game.button("Ready").click();
  await expect.poll(() => game.stored("battleship.game")).toContain('"first":["A:A1-A5;B:B6-E6;S:C9-E9"');
});

test("Enter with a ship missing says which, and adds no blank lines", async ({ game }) => {
  await game.placement.fill("A:A1-A5; B:B6-E6");
  for (let presses = 0; presses < 3; presses++) await game.placement.press("Enter");
  await expect(game.alert).toContainText("Submarine");
  await expect(game.placement).toHaveValue("A:A1-A5; B:B6-E6\n");
  await game.placement.pressSequentially("S:H3-J3\n");
  await expect(game.heading("Player 2, hide your fleet")).toBeVisible();
});

test("the Enter that confirms an input method's text is not Ready", async ({ game, page }) => {
  const keyboard = await page.context().newCDPSession(page);
  // As Safari sends it: after the composition has ended, and marked only by its code.
  const enter = (keyCode: number) =>
    keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: keyCode });
  await game.placement.fill(ALICE);
  for (const field of [game.placement, game.name]) {
    await field.focus();
    await enter(229);
    await expect(field).toBeFocused();
    await expect(game.heading("Player 1, hide your fleet")).toBeVisible();
  }
  await enter(13);
  await expect(game.heading("Player 2, hide your fleet")).toBeVisible();
});

test("a placement of three lines shows all three, without field-sizing", async ({ game }) => {
  await game.placement.evaluate((field) => field.style.setProperty("field-sizing", "fixed"));
  await game.placement.fill(ALICE.replaceAll(";", "\n"));
  await expect.poll(() => game.placement.evaluate((field) => field.scrollHeight - field.clientHeight)).toBe(0);
});

test("typed entries outlast a click on another ship and a change of fleet", async ({ game, page }) => {
  await game.placement.fill("A:A1-A5;A:B6-E6;S:H3-J3");
  await game.cell(game.own, "H3").click();
  await game.button("Rotate").click();
  await expect(game.placement).toHaveValue(/A:B6-E6.*S:H3-H5|S:H3-H5.*A:B6-E6/);

  await page.getByText(/^Rules:/).click();
  await game.press(game.radio("Five ships"));
  await game.placement.fill(FIVE);
  await game.press(game.radio("Three ships"));
  await expect(game.own.getByRole("gridcell", { name: "," })).toHaveCount(12);
  await game.press(game.radio("Five ships"));
  await expect(game.own.getByRole("gridcell", { name: "," })).toHaveCount(17);
});

test("a refusal is in view at 360 x 560", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.enter("x".repeat(41), ALICE);
  await expect(game.alert).toContainText("40 characters");
  expect(await hiddenPart(game.alert)).toBeNull();
  await game.enter("Alice", "A:A1-A5");
  await expect(game.alert).toContainText("Submarine");
  expect(await hiddenPart(game.alert)).toBeNull();
  await game.placement.fill(ALICE);
  await game.name.fill("x".repeat(41));
  await game.name.press("Enter");
  await expect(game.alert).toContainText("40 characters");
  expect(await hiddenPart(game.alert)).toBeNull();
});
