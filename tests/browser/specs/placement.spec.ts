import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ALICE } from "../support/fleets.ts";
import { centre } from "../support/game.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test.beforeEach(({ game }) => game.open());

// The page's regex has no Unicode tables, which a native test may have without knowing.
test("the listed placement strings, in the build that ships", async ({ game, page }) => {
  const cases = readFileSync(join(PROJECT, "tests/cases/placements.tsv"), "utf8").trimEnd().split("\n").slice(1);
  for (const [fleet, escaped, verdict, expected] of cases.map((line) => line.split("\t"))) {
    const typed = escaped.replaceAll("\\n", "\n").replaceAll("\\r", "");
    await page.evaluate(() => localStorage.clear());
    await game.open();
    await page.getByText("Rules:").click();
    await game.radio(`${fleet} ships`).check();
    await game.enter("", typed);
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
