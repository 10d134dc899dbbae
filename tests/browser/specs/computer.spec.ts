import { CELLS } from "../support/fleets.ts";
import { centre } from "../support/game.ts";
import { solo, SOLO_LOST, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("two clicks lead from a first visit to a battle, and from the end screen to the next", async ({ game }) => {
  const shipCells = game.own.getByRole("gridcell", { name: "," });
  await game.open();
  await game.press(game.radio("Against the computer"));
  await expect(game.placement).toHaveValue(/^A:\S+; B:\S+; C:\S+; S:\S+; D:\S+$/);
  await game.button("Ready").click();
  await expect(game.enemy).toBeVisible();
  await expect(shipCells).toHaveCount(17);

  await game.resume(solo(SOLO_WON));
  await game.press("Play again");
  await game.press("Ready");
  await expect(game.heading("The computer plays as Admiral")).toBeVisible();
  await expect(shipCells).toHaveCount(17);
});

test("a win, a loss and the final count", async ({ game, page }) => {
  await game.open();
  await game.startSolo();
  await expect(game.heading("The computer plays as Admiral")).toBeVisible();
  const first = await game.hiddenCells();
  await game.fireAll(first);
  await expect(game.heading("You win")).toBeVisible();
  await expect(game.shots.first()).toHaveText(`${first[0]} Player 1 hit the computer's Aircraft Carrier`);
  await expect(game.shots).toHaveCount(33);
  await expect(page.getByText("You fired 17 shots")).toBeVisible();
  await expect(page.getByText("You beat the computer in 17 shots")).toBeVisible();
  await expect(page.getByText(/^Shots given away by aim, luck aside: \d+/)).toBeVisible();
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await expect(game.scores).toHaveText([/^1Player 1\d+Admiral/]);
  const shipCells = () => game.own.getByRole("gridcell", { name: /, [A-Z]/ });
  const layout = () => shipCells().evaluateAll((cells) => cells.map((cell) => cell.textContent + cell.dataset.cell));
  const lastFleet = await layout();

  await game.press("Play again");
  await game.press("Last fleet");
  await expect(shipCells()).toHaveCount(17);
  expect(await layout()).toEqual(lastFleet);
  await game.button("Ready").click();
  const second = await game.hiddenCells();
  expect(second).not.toEqual(first);
  await game.fireAll([...CELLS.filter((cell) => !second.includes(cell)), ...second]);
  await expect(game.heading("The computer wins")).toBeVisible();
  await expect(game.shots.last()).toContainText("The computer sunk your");
  await expect(game.enemy.getByRole("gridcell", { name: /, [A-Z]/ })).toHaveCount(17);
  await expect(game.scores).toHaveCount(1);
  await game.press("High scores");
  await expect(page.getByRole("list", { name: /each level/ })).toContainText("Admiral 1 won, 1 lost");
  await game.press("Close");

  await game.press("Stop playing");
  await expect(page.getByRole("listitem")).toHaveText("You Wins: 1 Losses: 1");
  await game.resume(solo(SOLO_WON));
  await expect(page.getByText("Losses: 0")).toBeVisible();
});

test("the mode and level are remembered, and habits can be forgotten", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Play again");
  await expect(page.getByText("remembers 1 game")).toBeVisible();
  await game.press("Settings");
  await game.press("Forget my habits");
  await game.press("No, cancel");
  expect(await game.stored("battleship.records")).toContain("lesson");
  await game.press("Forget my habits");
  await game.press("Yes, forget them");
  await expect(page.getByText("knows nothing about you")).toBeVisible();
  await game.press("Close");
  await expect(page.getByText("remembers 1 game")).toHaveCount(0);
  await expect.poll(() => game.stored("battleship.records")).not.toContain("lesson");
  await expect(game.radio("Cadet")).toHaveAccessibleDescription("Easy");
  await game.press(game.radio("Cadet"));
  await expect(page.getByText(/Cadet .* about \d+ shots/)).toBeVisible();
  await page.reload();
  await expect(game.radio("Against the computer")).toBeChecked();
  await game.startSolo();
  await expect(game.heading("The computer plays as Cadet")).toBeVisible();
});

test("a shot aimed while the computer replies is fired after the reply", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await game.resume(solo());
  await game.cell(game.enemy, "A1").hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.cell(game.enemy, "A1").click();
  await page.clock.runFor(300);
  await expect(game.enemy).toHaveAttribute("aria-busy", "true");
  await game.cell(game.enemy, "B1").click();
  await expect(game.shots).toHaveCount(1);
  await page.clock.resume();
  await expect(game.shots).toHaveText([/^A1 Alice missed/, /The computer/, /^B1 Alice missed/, /The computer/]);
  await expect(game.enemy).not.toHaveAttribute("aria-busy");
});

test("six shots 250 ms apart are all fired, in order", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.resume(solo());
  const cells = ["A1", "C3", "G1", "E5", "H7", "J9"];
  const points = await Promise.all(cells.map((cell) => centre(game.cell(game.enemy, cell))));
  for (const { x, y } of points) await Promise.all([page.mouse.click(x, y), page.waitForTimeout(250)]);
  await expect(game.shots).toHaveText(cells.flatMap((cell) => [new RegExp(`^${cell} Alice`), /The computer/]));
});

test("the headline is my own shot, whatever the computer did", async ({ game, page }) => {
  await game.resume({ ...solo(SOLO_LOST.slice(0, 10)), hints: "on" });
  await expect(game.enemy.getByRole("gridcell", { name: "best shot" })).toBeVisible();
  await expect(game.heading("Alice missed at E1")).toBeVisible();
  await expect(page.getByText("The computer sunk your Aircraft Carrier at A5")).toBeVisible();
});

test("a loss says how close it was, whose the score is, and that the Admiral remembered", async ({ game, page }) => {
  await game.resume({ ...solo(SOLO_LOST), remembered: true });
  await expect(page.getByText("17 more hits")).toBeVisible();
  await expect(page.getByText("Score: 34").locator("..")).toContainText("of 34, for the computer");
  await expect(page.getByText(/remembered/)).toBeVisible();
});

test("New game asks first, and then counts a loss", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.button("New game").click();
  await expect(game.prompt).toContainText("It will count as a loss");
  await game.button("Keep playing").click();
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
  await game.button("New game").click();
  await game.button("Abandon game").click();
  await expect(game.heading("Hide your fleet")).toBeFocused();
  await game.resume({ ...solo(SOLO_WON), id: "2" });
  await expect(page.getByText("Losses: 1")).toBeVisible();
});

test("a shot changes only its own cells and the last shots' marks", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.cell(game.enemy, "J7").focus();
  const touched = await page.evaluateHandle(() => {
    const cells = new Set<Element | null | undefined>();
    const observer = new MutationObserver((changes) => {
      for (const { target } of changes) cells.add((target as Element).closest?.("[role=gridcell]"));
    });
    observer.observe(document.body, { attributeFilter: ["class", "aria-label"], childList: true, subtree: true });
    return cells;
  });
  await game.fire("J7");
  expect(await touched.evaluate((cells) => [...cells].filter(Boolean).length)).toBe(4);
  await expect(page.locator(".latest")).toHaveCount(2);
});

test("the log has the newest shot on top, and the right way up", async ({ game }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await game.fire("J7");
  const tops = await game.shots.evaluateAll((all) => all.map((shot) => shot.getBoundingClientRect().top));
  expect(tops).toHaveLength(SOLO_MIDWAY.length + 2);
  expect(tops).toEqual(tops.toSorted((a, b) => b - a));
  const lines = await game.shots.last().locator("span").evaluate((report) => {
    report.textContent = "Alice missed ".repeat(9);
    const range = new Range();
    range.selectNodeContents(report);
    return [...range.getClientRects()].map(({ top }) => top);
  });
  expect(lines[0]).toBeLessThan(Math.max(...lines));
});

test("shots are animated, unless motion is reduced", async ({ game, page }) => {
  const animations = () => game.cell(game.enemy, "G1").evaluate((cell) => getComputedStyle(cell, "::after").animationName);
  await game.resume(solo(SOLO_MIDWAY));
  await expect(page.locator(".landed .latest")).toHaveCount(2);
  expect(await animations()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animations()).toBe("blast");
});

test("sound is off until it is asked for", async ({ game, page }) => {
  let tones = 0;
  await page.exposeFunction("heard", () => tones++);
  await page.addInitScript(`
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () { heard(); return start.call(this); };`);
  await game.resume(solo());
  await game.fire("A1");
  expect(tones).toBe(0);
  const sound = page.getByRole("switch", { name: "Sound" });
  await expect(sound).toBeHidden();
  await game.press("Turn sound on");
  await expect(sound).toBeInViewport();
  await expect(sound).toBeChecked();
  await game.fire("B1");
  // A sample on switching it on, and then each side's shot.
  await expect.poll(() => tones).toBe(3);

  await page.reload();
  await game.button("Settings").click();
  await expect(page.getByRole("checkbox", { name: "Sound" })).toBeChecked();
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await game.press("Close");
  await expect(sound).toBeInViewport();
  await expect(sound).not.toBeChecked();
  await game.fire("C1");
  expect(tones).toBe(3);
});
