import { Key } from "selenium-webdriver";
import { ALICE, alternate, BOB, cellsOf, FIVE, OTHER_FIVE, waterAround } from "../support/fleets.ts";
import { solo, SOLO_WON } from "../support/saves.ts";
import type { Game } from "./game.ts";
import { expect, test } from "./test.ts";

const PHONE = { width: 360, height: 650 };

const valueOf = (game: Game, field: string) => game.find("textbox", field).getProperty("value");

/** Where the page has hidden a fleet, which only storage tells. */
async function hiddenCells(game: Game, key: string): Promise<string[]> {
  await expect.poll(() => game.frame.stored(key)).toContain('"fleets"');
  return cellsOf((await game.frame.stored(key)) ?? "").slice(-17);
}

test("a whole game between two players", async ({ game }) => {
  await game.open();
  await game.enter("Alice", ALICE);
  await game.enter("Bob", BOB);
  for (const [turn, cell] of alternate(cellsOf(BOB), waterAround(ALICE)).entries()) {
    await game.find("alertdialog", `Click OK to begin ${turn % 2 ? "Bob" : "Alice"}'s turn`);
    expect(await game.all("grid")).toEqual([]);
    await game.press("OK");
    await game.fire(cell);
    await game.find("alertdialog", turn % 2 ? /missed/ : /hit|sunk/);
    await game.press("OK");
  }
  await game.find("heading", /^Alice wins/);
  expect(await game.find("table", /^High scores/i).getProperty("innerText")).toMatch(/Alice\s+24/);
});

test("a whole game against the computer", async ({ game }) => {
  await game.open({ size: PHONE });
  await game.choose("radio", "Against the computer");
  await game.press("Ready");
  await game.fire(...(await hiddenCells(game, "battleship.game")));
  expect(await game.find("heading", /win/).getText()).toBe("You win");
});

test("a whole daily", async ({ game }) => {
  await game.open({ size: PHONE, suffix: "#daily" });
  await game.press("Ready");
  await game.fire(...(await hiddenCells(game, "battleship.daily")));
  await game.find("heading", /^Sunk in 17 shots/);
  await expect.poll(() => game.all("textbox", "Text to share"), { timeout: 60_000 }).toHaveLength(1);
  expect(await valueOf(game, "Text to share")).toMatch(/17 shots, par \d+ \(−\d+\)/);
});

test("a whole game by link, each link opened with nothing in storage", async ({ game }) => {
  const passOn = async () => {
    const { hash } = new URL(await valueOf(game, "Link to send"));
    await game.frame.forget();
    await game.open({ size: PHONE, suffix: hash });
  };
  await game.open({ size: PHONE });
  await game.choose("radio", "Online");
  await game.enter("Alice", FIVE);
  await passOn();
  await game.find("heading", /^Alice invites you/);
  await game.enter("Bob", OTHER_FIVE);
  await game.fire("J1", ...cellsOf(FIVE));
  await passOn();
  await game.press("I am Alice");
  await game.fire(...cellsOf(OTHER_FIVE));
  await passOn();
  expect(await game.find("heading", /wins/).getText()).toBe("Alice wins");
});

test("a ship is dragged from the dock, and then across the grid", async ({ game }) => {
  const placed = () => valueOf(game, "Ship placement");
  await game.open();
  await game.drag(await game.button(/^Submarine/), await game.cell("Your fleet", "C4"));
  await expect.poll(placed).toBe("S:C4-E4");
  await game.drag(await game.cell("Your fleet", "D4"), await game.cell("Your fleet", "H8"));
  await expect.poll(placed).toBe("S:G8-I8");
});

test("the review steps by button and by slider, and Back closes it", async ({ game }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Review");
  await game.find("heading", /chance to win$/i);
  await game.press("Next");
  await game.find("heading", /shot 1 of 19/);
  await expect.poll(() => game.cell("Enemy waters", "J5").getAttribute("aria-label")).toMatch(/% chance/);
  await game.find("slider", "Shot").sendKeys(Key.END);
  await game.find("heading", /final board/);
  await game.driver.executeScript("history.back()");
  await game.find("heading", /^Alice wins/);
});
