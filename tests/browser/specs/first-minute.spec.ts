// What a newcomer sees first: the frame, the form, the header and the first battle.
import type { Page } from "@playwright/test";
import { box } from "../support/game.ts";
import { speak, TAGS } from "../support/languages.ts";
import { brokenWords, hiddenPart } from "../support/layout.ts";
import { duel, solo, SOLO_LOST, SOLO_MIDWAY } from "../support/saves.ts";
import { expect, PHONE, test } from "../support/test.ts";

test.use({ viewport: PHONE });

/** Shows the page in each language on two phones, and ends in English. */
async function inEveryLanguage(page: Page, look: (where: string) => Promise<void>): Promise<void> {
  for (const size of [{ width: 360, height: 650 }, PHONE]) {
    await page.setViewportSize(size);
    for (const tag of [...TAGS, "en"]) {
      await speak(page, tag);
      await look(`in ${tag} at ${size.width}px`);
    }
  }
}

test("the modes show while the wasm loads, and a tap on one is honoured", async ({ game, page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(game.url);
  await expect(page.getByRole("radio")).toHaveCount(5);
  const frame = () => page.getByRole("radiogroup", { name: "Mode" }).evaluate((it: HTMLElement) => [
    it.innerText,
    it.getBoundingClientRect().toJSON(),
    [...it.querySelectorAll("path")].map((path) => path.getAttribute("d")),
  ]);
  const early = await frame();
  await game.radio("Against the computer").check();
  release();
  await expect(game.radio("Admiral")).toBeChecked();
  await expect(game.radio("Against the computer")).toBeFocused();
  expect(await frame()).toEqual(early);
});

test("the frame offers no mode where the page will open on a game", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await page.route("**/*.wasm", () => {});
  await page.reload();
  await expect(page.getByText("Loading the game")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(0);
});

test("Ready alone leads two players to a battle, with no refusal on the way", async ({ game, page }) => {
  await game.open();
  expect(await hiddenPart(page.getByText("Share the screen"))).toBeNull();
  for (const player of ["Player 1", "Player 2"]) {
    await game.press("Ready");
    await expect(page.getByRole("status")).toContainText("press Ready again");
    await expect(game.heading(`${player}, hide your fleet`)).toBeVisible();
    await expect(game.own.getByRole("gridcell", { name: "," })).toHaveCount(12);
    await expect(game.alert).toHaveCount(0);
    await game.press("Ready");
  }
  await game.expectCurtain("Player 1");
});

test("against the computer the name is in view, and sound is offered once", async ({ game, page }) => {
  await game.open();
  await game.radio("Against the computer").check();
  for (const part of [game.name, game.placement]) expect(await hiddenPart(part)).toBeNull();
  await game.press("Ready");
  await expect(page.getByText(/high score/)).toBeHidden();
  await game.press("Turn sound on");
  await expect(game.cell(game.enemy, "A1")).toBeFocused();
  await game.press("Menu");
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
  await game.press(page.getByRole("switch", { name: "Sound" }));
  await expect.poll(() => game.stored("battleship.settings")).toContain('"sound":"off"');
  await expect(game.button("Turn sound on")).toHaveCount(0);
  await game.resume(solo());
  await expect(game.enemy).toBeVisible();
  await expect(game.button("Turn sound on")).toHaveCount(0);
});

test("a phone's header has four icons, and a menu that gives the focus back", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await expect(page.getByRole("banner").locator("button:visible")).toHaveText(["Home", "How to play", "New game", "Menu"]);
  await game.press("Settings");
  await expect(game.panel("Settings")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await expect(game.button("Settings")).toBeHidden();
  expect((await box(game.cell(game.own, "A1"))).width).toBeGreaterThanOrEqual(18);
});

test("a sinking is named over its grid, takes no shot's click, and goes", async ({ game, page }) => {
  const banner = page.locator(".sinking-banner");
  await game.resume(solo("E5 F5 E6 H3".split(" ")));
  await game.holdBanners();
  await game.fire("E7");
  await expect(banner).toHaveText("Sunk!Cruiser");
  await expect(page.locator(".opponent")).toHaveText("AdmiralHm. Noted.");
  expect(await box(banner)).toEqual(await box(game.enemy));
  expect(await box(page.locator(".incoming"))).toEqual(await box(game.own));
  await expect(page.locator(".incoming .sight")).toHaveCount(1);
  expect(await hiddenPart(game.enemy)).toBeNull();

  await game.resume({ ...duel("H10 F5 I10 H3".split(" ")), screen: "shared" });
  await game.press(game.cell(game.grid("Alice's shots"), "J10"));
  await expect(banner).toHaveText("Sunk!Submarine");
  await expect(banner).toHaveCount(0);
});

test("a newcomer is offered a quick game before the Admiral, and an easier level after a first defeat", async ({ game, page }) => {
  await game.open();
  await game.radio("Against the computer").check();
  await expect(game.radio("Admiral")).toBeChecked();
  await game.press("New here? Try a quick, easy game");
  await expect(game.radio("Cadet")).toBeChecked();
  await expect(page.getByText(/^Rules: quick/i)).toBeVisible();

  await game.resume(solo(SOLO_LOST));
  await expect(page.getByRole("table")).toHaveCount(0);
  await game.press("Too hard? Try the Captain");
  await expect(game.radio("Captain")).toBeChecked();
});

test("every way to play, and learning, says what it is and fits, in every language", async ({ game, page }) => {
  await game.open();
  const ways = await page.locator(".ways :is(.pick, .learn)").all();
  expect(ways).toHaveLength(6);
  const [name, placement, ready] = await Promise.all([game.name, game.placement, game.button("Ready")].map((it) => it.elementHandle()));
  await inEveryLanguage(page, async (where) => {
    for (const way of ways) await expect(way.locator("small")).toBeVisible();
    for (const part of [...ways, name, placement, ready]) expect.soft(part && (await hiddenPart(part)), `${await part?.textContent()} ${where}`).toBeNull();
    expect.soft(await brokenWords(page), where).toEqual([]);
  });
  await game.press(page.getByRole("button", { name: "Learn to play" }));
  await expect(game.panel("How to play").getByRole("button", { name: "Finish a ship" })).toBeVisible();
});

test("a seventh visit opens on the streak, and not on an earlier visit's defeat", async ({ game, page }) => {
  const entries = [19, 20, 21, 22, 23, 24].map((date) => ({ result: { day: `2026-12-${date}`, shots: 45 } }));
  await page.clock.setFixedTime("2026-12-25T12:00");
  await game.openWith({
    "battleship.game": JSON.stringify({ version: 3, game: solo(SOLO_LOST) }),
    "battleship.daily": JSON.stringify({ version: 3, entries }),
  });
  await expect(game.heading(/wins/)).toHaveCount(0);
  const placement = await game.placement.elementHandle();
  await inEveryLanguage(page, async (where) => expect.soft(placement && (await hiddenPart(placement)), `the placement field ${where}`).toBeNull());
  await game.press("Today's fleet Streak: 6 days");
  await game.press("Ready");
  await expect(game.enemy).toBeVisible();
  await game.press("Home");
  await expect(game.radio("Two players")).toBeChecked();
});

test("on a laptop, each stacked grid's title is beside its top", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.resume(duel());
  await game.press("OK");
  for (const name of ["Enemy waters", "Your fleet"]) {
    const [title, grid] = [await box(game.heading(name)), await box(game.grid(name))];
    expect(Math.hypot(title.x - grid.x - grid.width, title.y - grid.y), name).toBeLessThan(32);
  }
});
