import { goToGame, solo, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

const BROKEN_STORAGE = {
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
  absent: `Object.defineProperty(window, "localStorage", { value: null })`,
  full: `for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }`,
};

for (const [fault, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault}, the game plays on and says so once`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open();
    await game.startSolo();
    await expect(page.getByText("can't save")).toHaveCount(1);
    await game.button("Dismiss").click();
    await game.fire("A1");
    await expect(game.shots).toHaveCount(2);
    await expect(page.getByText("can't save")).toHaveCount(0);
  });
}

test("damaged and newer records are dealt with, and neighbours' keys left alone", async ({ game, page }) => {
  const newer = '{"version":7,"entries":"new"}';
  await game.openWith({ "battleship.game": "[".repeat(2_000_000), "battleship.records": newer, other: "theirs" });
  await expect(page.getByText("saved game could not be read")).toBeVisible();
  await expect(page.getByText("newer version")).toBeVisible();
  await game.startSolo();
  await game.fireAll(await game.hiddenCells());
  await expect(page.getByText("Wins: 1")).toBeVisible();
  expect(await game.stored("battleship.records")).toBe(newer);
  expect(await game.stored("other")).toBe("theirs");
  expect(await game.stored("battleship.damaged.game")).toMatch(/^\[\[\[/);
});

test("the can't-save notice goes when saving works, and returns when it fails again", async ({ game, page }) => {
  const notice = game.notices.getByText("can't save");
  const fill = () => page.evaluate(BROKEN_STORAGE.full);
  const free = () => page.evaluate(() => Object.keys(localStorage).filter((key) => /^\d/.test(key)).forEach((key) => localStorage.removeItem(key)));
  await game.resume(solo());
  await game.fire("A1");
  await fill();
  await game.fire("C1");
  await expect(notice).toBeVisible();
  await free();
  await game.fire("E1");
  await expect(notice).toHaveCount(0);

  await fill();
  await game.fire("A3");
  await game.press("Dismiss");
  await free();
  await game.fire("C3");
  await fill();
  await game.fire("E3");
  await expect(notice).toBeVisible();
  await free();
  await game.fire("G3");
  await page.reload();
  await expect(game.shots).toHaveCount(14);
});

test("records from a newer version can be set aside, after which they are saved again", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await expect.poll(() => game.stored("battleship.records")).toMatch(/"ratings":\{/);
  const spoiled = ((await game.stored("battleship.records")) ?? "").replace('"version":4', '"version":11');
  await game.openWith({ "battleship.records": spoiled });
  await expect(game.notices).toContainText("newer version");
  await game.press("Set it aside");
  await expect(game.notices).not.toContainText("newer version");
  expect(await game.stored("battleship.damaged.records")).toBe(spoiled);
  expect(await game.stored("battleship.records")).toMatch(/^\{"version":4,/);
  await page.reload();
  await page.evaluate(goToGame);
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await expect(game.scores).toHaveCount(1);
});

test("records cut short count no game twice, and only readable ones are said to be kept", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await expect.poll(() => game.stored("battleship.records")).toContain('"played"');
  const whole = (await game.stored("battleship.records")) ?? "";
  await game.openWith({ "battleship.records": whole.slice(0, whole.indexOf('"played"') + 14) });
  await expect(game.notices).toContainText("The rest is kept");
  await page.evaluate(goToGame);
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await expect(game.scores).toHaveCount(1);

  await game.openWith({ "battleship.records": "nonsense" });
  await expect(game.notices).toContainText("could not be read");
  await expect(game.notices).not.toContainText("kept");
});
