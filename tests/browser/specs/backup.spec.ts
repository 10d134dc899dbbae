import { readFileSync } from "node:fs";
import type { Game } from "../support/game.ts";
import { duel, DUEL_WON, solo, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

async function saveBackup(game: Game): Promise<string> {
  const downloading = game.page.waitForEvent("download");
  await game.press("Save a backup");
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^battleship-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

async function restore(game: Game, text: string): Promise<void> {
  const choosing = game.page.waitForEvent("filechooser");
  await game.press("Restore");
  await (await choosing).setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

const everything = (game: Game) => game.page.evaluate(() => ({ ...localStorage }));

test("a backup adds to what is here, once that is confirmed", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.resume({ ...solo(SOLO_MIDWAY), id: "2" });
  await game.press("Settings");
  await expect(game.panel("Settings")).toContainText("Safari");
  await game.press(game.radio("Dark"));
  const backup = await saveBackup(game);

  await page.evaluate(() => localStorage.clear());
  await game.resume({ ...duel(DUEL_WON), id: "3" });
  await expect(page.getByText(/luck aside: \d+/)).toBeVisible();
  const before = await everything(game);
  await game.press("Settings");
  await restore(game, backup);
  await expect(game.panel("Settings").getByRole("status")).toContainText("adds: 1 high score, 1 past game");
  await game.press("No, cancel");
  expect(await everything(game)).toEqual(before);

  await restore(game, backup);
  await game.press("Yes, add it");
  await expect(game.radio("Dark")).toBeChecked();
  await game.press("Close");
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
  await game.open();
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
  await game.press("Past games");
  await expect(game.panel("Past games").getByRole("listitem")).toHaveCount(2);
});

test("saving says what it did, and a browser that cannot save a file has text", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Settings");
  await saveBackup(game);
  const status = game.panel("Settings").getByRole("status");
  await expect(status).toContainText(/battleship-.*\.json/);
  await page.getByText("Use text instead", { exact: true }).click();
  await game.press("Copy my backup");
  await expect(status).toContainText("in the other browser");
  const text = await page.getByLabel("Backup as text").inputValue();

  await game.press("Close");
  await page.evaluate(() => localStorage.clear());
  await game.open();
  await game.press("Settings");
  await page.getByText("Use text instead", { exact: true }).click();
  await page.getByLabel("Backup as text").fill(text);
  await game.press("Add the pasted backup");
  await game.press("Yes, add it");
  await expect(status).toContainText("Added: 1 high score, 1 past game");
  await game.press("Add the pasted backup");
  await expect(status).toContainText("already has everything");
});

test("a wrong, damaged, newer or oversized file is refused, and changes nothing", async ({ game }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.press("Settings");
  const [backup, before] = [await saveBackup(game), await everything(game)];
  const refusals: [string, RegExp][] = [
    ['{"shopping":["eggs"]}', /not a Battleship backup/],
    [backup.replace("A:A1-A5", "A:A1-A9"), /damaged/],
    [backup.replace('"version":2', '"version":3'), /newer version/],
    [backup.padEnd(4 * 2 ** 20 + 1), /too big/],
  ];
  for (const [text, reason] of refusals) {
    await restore(game, text);
    await expect(game.alert).toContainText(reason);
    await expect(game.alert).toBeInViewport();
    await expect(game.button("Yes, add it")).toHaveCount(0);
    expect(await everything(game)).toEqual(before);
  }
});
