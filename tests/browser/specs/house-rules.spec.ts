import type { Locator } from "@playwright/test";
import { ALICE, BOB, CELLS, cellsOf, waterAround } from "../support/fleets.ts";
import type { Game } from "../support/game.ts";
import { APART, choose, expect, expectLabel, reloadOnceSaved, rulesSummary, test } from "../support/modes.ts";

const fireButton = (game: Game) => game.page.getByRole("button", { name: /^Fire/ });
const cellsNamed = (grid: Locator, name: RegExp) => grid.getByRole("gridcell", { name });

async function startAgainstTheComputer(game: Game, rule: string): Promise<string[]> {
  await game.open();
  await choose(game, "Against the computer", rule);
  await game.enter("Alice", APART);
  await expect(game.page.getByRole("main")).toContainText(rule);
  return game.hiddenCells();
}

/** Fires with the curtain already up. */
async function shoot(game: Game, cell: string, report: string | RegExp): Promise<void> {
  await game.press(game.cell(game.enemy, cell));
  await expect(game.prompt).toContainText(report);
  await game.press("OK");
}

async function salvo(game: Game, cells: string[], grid = game.enemy): Promise<void> {
  for (const cell of cells) await game.press(game.cell(grid, cell));
  await game.press(fireButton(game));
}

async function expectWin(game: Game, name: string, table: RegExp): Promise<void> {
  await expect(game.heading(new RegExp(`^${name} wins`))).toBeVisible();
  await expect(game.page.getByRole("table", { name: table })).toContainText(name);
}

test.describe("Shoot again on a hit", () => {
  test("between two players, only a miss brings the curtain", async ({ game }) => {
    await game.open();
    await choose(game, "Two players", "Shoot again on a hit");
    await game.startDuel();
    await game.takeTurn("F1", "hit");
    await shoot(game, "E5", "missed");
    await game.expectCurtain("Bob");
    await game.press("OK");
    for (const cell of cellsOf(ALICE)) await shoot(game, cell, /hit|sunk/);
    await expectWin(game, "Bob", /^High scores.*shoot again/i);
    await expect(game.page.getByText("Score: 22")).toBeVisible();
  });

  test("the computer fires until it misses, and waits while the player hits", async ({ game }) => {
    const hidden = await startAgainstTheComputer(game, "Shoot again on a hit");
    await game.fire(hidden[0]);
    await expect(game.shots).toHaveCount(1);
    await game.fire(CELLS.filter((cell) => !hidden.includes(cell))[0]);
    const run = (await game.shots.allTextContents()).slice(2);
    expect(run.map((shot) => shot.includes("The computer missed"))).toEqual(run.map((_, n) => n === run.length - 1));
    await game.fireAll(hidden.slice(1));
    await expectWin(game, "Alice", /^High scores.*shoot again/i);
    await expect(game.shots).toHaveCount(18 + run.length);
  });
});

test.describe("Salvo", () => {
  test("between two players, with a reload while half of one is marked", async ({ game }) => {
    await game.open();
    await choose(game, "Two players", "Salvo");
    await game.startDuel();
    await game.press("OK");
    for (const cell of ["J10", "E5", "H10", "E5"]) await game.press(game.cell(game.enemy, cell));
    await game.press(fireButton(game));
    await expect(game.page.getByRole("status").filter({ hasText: "1 more" })).toBeVisible();
    await reloadOnceSaved(game, "game", '"J10 H10"');
    await game.expectCurtain("Alice");
    await game.press("OK");
    await expect(cellsNamed(game.enemy, /marked/)).toHaveCount(2);
    await expect(game.shots).toHaveCount(0);
    await salvo(game, ["I10"]);
    await expect(game.prompt).toContainText("sunk Bob's Submarine");
    await expect(game.shots).toHaveText([/^J10.*hit/, /^H10.*hit/, /^I10.*sunk/]);

    // Bob has a shot for each ship left, and Alice's last salvo wins with one to spare.
    const turns = ["J9 J8", "A2 B2 C2", "J7 J6", "D2 F1 G1", "J5", "H1 I1 E5", "J4", "J1 E6 E7"];
    for (const [turn, cells] of turns.entries()) {
      await game.press("OK");
      await game.expectCurtain(turn % 2 ? "Alice" : "Bob");
      await game.press("OK");
      await expect(cellsNamed(game.page.getByRole("main"), /marked/)).toHaveCount(0);
      await salvo(game, cells.split(" "));
    }
    await game.press("OK");
    await expectWin(game, "Alice", /^High scores.*salvo/i);
    await expect(game.shots.last()).toHaveText(/^J1 /);
  });

  test("against the computer, beginning by keyboard alone", async ({ game, page }) => {
    const hidden = await startAgainstTheComputer(game, "Salvo");
    await expect(game.cell(game.enemy, "A1")).toBeFocused();
    await game.outwaitDouble();
    for (const key of ["Enter", "Space", "Enter", "Space", "Enter", "Space"]) {
      await page.keyboard.press(key);
      await page.keyboard.press("ArrowDown");
    }
    await expectLabel(game, "A5, marked");
    await expectLabel(game, "A6");
    await page.keyboard.press("Tab");
    await expect(fireButton(game)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(game.shots.filter({ hasText: /^\w+ Alice/ })).toHaveText(cellsOf("A1-A5").map((it) => new RegExp(`^${it} `)));
    await expect(game.enemy).not.toHaveAttribute("aria-busy");
    const sunk = await game.shots.filter({ hasText: "Alice sunk" }).count();
    await expect(game.shots).toHaveCount(10 - sunk);
    await page.keyboard.press("Shift+Tab");
    await expect(game.cell(game.enemy, "A7")).toBeFocused();

    const untried = waterAround("A1-A5");
    const targets = untried.filter((cell) => hidden.includes(cell));
    const queue = [...targets, ...untried.filter((cell) => !hidden.includes(cell))];
    while (queue.length > untried.length - targets.length) {
      const afloat = 5 - (await game.shots.filter({ hasText: "The computer sunk" }).count());
      const cells = queue.splice(0, afloat);
      await salvo(game, cells);
      await expect(game.cell(game.enemy, cells[0])).toHaveAccessibleName(/hit/);
      await expect(game.enemy).not.toHaveAttribute("aria-busy");
    }
    await expectWin(game, "Alice", /^High scores.*salvo/i);
  });
});

test.describe("Ships may not touch", () => {
  test("between two players, ships that touch and shots at clear cells are refused", async ({ game }) => {
    await game.open();
    await choose(game, "Two players", "Ships may not touch");
    await game.enter("Alice", ALICE);
    await expect(game.alert).toContainText(/Battleship.*Aircraft Carrier|Aircraft Carrier.*Battleship/);
    const alices = "A:A1-A5;B:C6-F6;S:H3-J3";
    await game.enter("Alice", alices);
    await expect(game.name).toHaveValue("");
    await game.enter("Bob", BOB);
    await game.takeTurn("B2", "hit");
    await game.takeTurn("J10", "missed");
    await game.press("OK");
    await expectLabel(game, "A1, clear");
    await expectLabel(game, "B1");
    await game.press(game.cell(game.enemy, "A1"));
    await expect(game.page.getByRole("status").filter({ hasText: "A1" })).toContainText("clear");
    await expect(game.shots).toHaveCount(2);

    const [targets, water] = [cellsOf(BOB).filter((cell) => cell !== "B2"), waterAround(alices)];
    await shoot(game, targets[0], "hit");
    for (const [turn, cell] of targets.slice(1).entries()) {
      await game.takeTurn(water[turn], "missed");
      await game.takeTurn(cell);
    }
    await expectWin(game, "Alice", /^High scores.*not touch/i);
  });

  test("against the computer, a wreck is ringed with clear cells", async ({ game }) => {
    const hidden = await startAgainstTheComputer(game, "Ships may not touch");
    const carrier = hidden.slice(0, 5);
    await game.fireAll(carrier);
    const gap = (one: string, other: string) =>
      Math.max(Math.abs(one.charCodeAt(0) - other.charCodeAt(0)), Math.abs(Number(one.slice(1)) - Number(other.slice(1))));
    const ring = CELLS.filter((cell) => Math.min(...carrier.map((it) => gap(it, cell))) === 1);
    expect(ring.filter((cell) => hidden.includes(cell))).toEqual([]);
    await expect(cellsNamed(game.enemy, /clear/)).toHaveCount(ring.length);
    for (const cell of ring) await expectLabel(game, `${cell}, clear`);
    await game.fireAll(hidden.slice(5));
    await expectWin(game, "Alice", /^High scores.*not touch/i);
  });
});

test.describe("Share the screen", () => {
  test("a turn is one click, no ship afloat is shown, and the other player starts the rematch", async ({ game, page }) => {
    const [alices, bobs] = [game.grid("Alice's shots"), game.grid("Bob's shots")];
    await game.open();
    await choose(game, "Two players", "Share the screen");
    await game.enter("Alice", ALICE);
    await game.enter("Bob", BOB);
    await expect(game.heading("Alice's turn")).toBeVisible();
    await expect(cellsNamed(page.getByRole("main"), /^[A-J]\d+$/)).toHaveCount(200);
    await game.press(game.cell(bobs, "A1"));
    await expect(game.shots).toHaveCount(0);

    const water = waterAround(ALICE);
    for (const [turn, cell] of cellsOf(BOB).entries()) {
      if (turn > 0) await game.press(game.cell(bobs, water[turn]));
      if (turn === 1) await reloadOnceSaved(game, "game", `F1 ${water[1]}`);
      await expect(game.prompt).toHaveCount(0);
      await game.press(game.cell(alices, cell));
    }
    await expect(game.heading(/^Alice wins/)).toBeVisible();

    await game.press("Play again");
    await expect(page.getByRole("checkbox", { name: "Share the screen" })).toBeChecked();
    await game.enter("Alice", ALICE);
    await game.enter("Bob", BOB);
    await expect(game.heading("Bob's turn")).toBeVisible();
    await game.press(game.cell(bobs, "A1"));
    await expectLabel(game, "A1, hit", bobs);
  });

  test("with Salvo, the keyboard follows the turn from grid to grid", async ({ game, page }) => {
    await game.open();
    await choose(game, "Two players", "Share the screen", "Salvo");
    await game.enter("Alice", ALICE);
    await game.enter("Bob", BOB);
    await salvo(game, ["H10", "I10", "J10"], game.grid("Alice's shots"));
    await expect(game.cell(game.grid("Bob's shots"), "A1")).toBeFocused();
    for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await fireButton(game).press("Enter");
    await expect(game.shots).toHaveCount(5);
    await expect(game.cell(game.grid("Alice's shots"), "J10")).toBeFocused();
  });
});

test("each mode remembers its own rules, and Salvo cannot be had by link", async ({ game, page }) => {
  await game.open();
  await choose(game, "Two players", "Salvo");
  await choose(game, "Against the computer", "Ships may not touch");
  await reloadOnceSaved(game, "settings", "forbidden");
  await expect(rulesSummary(game)).toHaveText(/^(?!.*salvo).*not touch/i);
  await game.press(game.radio("Two players"));
  await expect(rulesSummary(game)).toHaveText(/^(?!.*touch).*salvo/i);
  await game.press(game.radio("Online"));
  await game.press(rulesSummary(game));
  await expect(game.radio("Salvo")).toBeDisabled();
  await expect(page.getByRole("checkbox", { name: "Share the screen" })).toHaveCount(0);
});
