import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ALICE } from "../support/fleets.ts";
import { Game } from "../support/game.ts";
import { everyText, speak, TAGS, textsOf } from "../support/languages.ts";
import { solo, SOLO_MIDWAY } from "../support/saves.ts";
import { DIST } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

const [de, ru] = [textsOf("de"), textsOf("ru")];
const picker = (page: Page) => page.getByRole("dialog").getByRole("combobox");
const expectLanguage = (page: Page, tag: string) => expect(page.locator("html")).toHaveAttribute("lang", tag);

for (const tag of TAGS) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });
    const words = textsOf(tag);

    test("a whole game, from a fleet typed by the ships' names to its review", async ({ game, page }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(...(request.url().match(/words-.*/) ?? [])));
      await page.goto(game.url);
      await expect(game.button(words.Ready)).toBeVisible();
      await expectLanguage(page, tag);
      await expect(page).toHaveTitle(words["Battleship: find the fleet, and sink it_loader"]);

      await game.press(game.radio(words["Against the computer"]));
      await game.press(game.radio(words.Cadet));
      const ships = { "Aircraft Carrier": "A1-A5", Battleship: "B6-E6", Cruiser: "C8-E8", Submarine: "H3-J3", Destroyer: "I10-J10" };
      const shown = (cells: string) => cells.replace(/[A-J]/g, (letter) => words.ABCDEFGHIJ_columns["ABCDEFGHIJ".indexOf(letter)]);
      const typed = Object.entries(ships).map(([ship, cells]) => `${words[ship]} ${shown(cells)}`);
      await page.getByRole("textbox", { name: words["Ship placement"] }).fill(typed.join("; "));
      await game.press(words.Ready);
      const [enemy, targets] = [game.grid(words["Enemy waters"]), await game.hiddenCells()];
      expect(await game.stored("battleship.game")).toContain("A:A1-A5;B:B6-E6;C:C8-E8;S:H3-J3;D:I10-J10");
      await game.outwaitDouble();
      for (const cell of targets.map(shown)) {
        await game.cell(enemy, cell).click();
        await expect(game.cell(enemy, cell)).toHaveAttribute("aria-label", new RegExp(words.hit));
        await expect(enemy).not.toHaveAttribute("aria-busy");
      }
      await expect(game.heading(words["You win"])).toBeVisible();
      const said = await everyText(page);
      await game.press(words.Review);
      await expect(game.button(words["Close review"])).toBeVisible();
      await game.settled();
      said.push(...(await everyText(page)));

      expect(said.filter((text) => /[{}]|\b(the|you|your|shots?|Player)\b/.test(text))).toEqual([]);
      expect(fetched).toEqual([`words-${tag}.json`]);
    });

    test("every count has its plural form", () => {
      const rules = new Intl.PluralRules(tag);
      const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
      const plurals = Object.keys(textsOf("en")).filter((key) => key.endsWith("_other"));
      const wanted = plurals.flatMap((key) => [...needed].map((category) => key.replace(/other$/, category)));
      expect(wanted.filter((key) => !(key in words))).toEqual([]);
    });
  });
}

test("the default is the first of the browser's languages that the game has", async ({ browser, site }) => {
  const cases = { "ja,es-MX,de": "es", "pt-PT": "pt-BR", "zh-CN": "zh-Hans", "en-GB,de": "en", ja: "en" };
  for (const [languages, tag] of Object.entries(cases)) {
    const page = await browser.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages.split(","));
    await page.goto(site.url);
    await expect(page.getByRole("button", { name: textsOf(tag).Ready, exact: true })).toBeVisible();
    await expectLanguage(page, tag);
    await page.close();
  }
});

test("Settings changes the language in mid-game, and only the choice is stored", async ({ game, page }) => {
  await game.resume({ ...solo(SOLO_MIDWAY), name: "Player 1" });
  await game.press("Settings");
  await expect(picker(page).getByRole("option")).toHaveText(["English", "Deutsch", "Español", "Français", "Português (Brasil)", "Русский", "简体中文"]);
  await picker(page).focus();
  await picker(page).selectOption("Русский");
  await expect(game.panel(ru.Settings)).toBeVisible();
  await expect(picker(page)).toBeFocused();
  await game.press(ru.Close);
  const log = page.getByRole("log").getByRole("listitem");
  await expect(log).toHaveCount(SOLO_MIDWAY.length);
  await expect(log.first()).toContainText("Игрок 1");
  await game.press(game.cell(game.grid(ru["Enemy waters"]), "К10"));
  await expect.poll(() => game.stored("battleship.game")).toContain(" J10");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/[а-я]|Player 1/);

  await page.reload();
  await expect(game.grid(ru["Enemy waters"])).toBeVisible();
  await speak(page, "en");
  await expect(log.first()).toContainText("Player 1");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the loading screen and its errors are in German", async ({ page, site }) => {
    let fail = () => {};
    const held = new Promise<void>((resolve) => (fail = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.abort()));
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.getByText(de["Loading the game…_loader"])).toBeVisible();
    await expect(page.getByRole("radio", { name: de["Two players"] })).toBeChecked();
    fail();
    await expect(page.getByRole("alert")).toContainText(de["The game could not be loaded_loader"]);
    await expect(page.getByRole("button", { name: de.Reload_loader })).toBeFocused();
  });

  test("the game plays in English while its file is missing, broken or late", async ({ game, page }) => {
    for (const reply of [{ status: 404 }, { body: "<html>" }]) {
      await page.route("**/words-de.json", (route) => route.fulfill(reply));
      await game.open();
      await expectLanguage(page, "en");
    }
    await game.press("Settings");
    await picker(page).selectOption("Deutsch");
    await expect(game.alert).toContainText("could not be loaded");
    await expect(picker(page)).toHaveValue("en");

    let send = () => {};
    const held = new Promise<void>((resolve) => (send = resolve));
    await page.route("**/words-de.json", (route) => held.then(() => route.continue()));
    await game.open();
    send();
    await expect(page.getByRole("button", { name: de["How to play"] })).toBeVisible();
  });

  test("a typed fleet stays through a change of language and a reload", async ({ game, page }) => {
    await page.goto(game.url);
    await page.getByRole("textbox", { name: de["Ship placement"] }).fill("Flugzeugträger A1 bis A5; Schlachtschiff B6-E6");
    await speak(page, "ru");
    const grid = game.grid(ru["Your fleet"]);
    await expect(game.cell(grid, "Д6")).toHaveAccessibleName("Д6, Линкор");
    await expect(page.locator(".columns")).toHaveText("АБВГДЕЖЗИК");
    await speak(page, "en");
    await page.reload();
    await game.press("OK");
    await expect(game.cell(game.own, "A5")).toHaveAccessibleName("A5, Aircraft Carrier");
  });

  test("nobody can take the unnamed player's name", async ({ game, page }) => {
    await page.goto(game.url);
    for (const name of ["Spieler 2", ""]) {
      await game.effectsDone();
      await page.getByRole("textbox", { name: de.Name }).fill(name);
      await page.getByRole("textbox", { name: de["Ship placement"] }).fill(ALICE);
      await game.press(de.Ready);
    }
    await expect(game.alert).toContainText("Spieler 2");
  });

  test.describe("with its service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("the offline copy keeps the languages that were used, across an update", async ({ page, site }, info) => {
      const kept = () =>
        page.evaluate(async () => {
          const newest = await caches.open((await caches.keys()).at(-1) ?? "");
          return (await newest.keys()).flatMap(({ url }) => url.match(/words-.*/) ?? []).sort();
        });
      const game = new Game(page, site.url);
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect.poll(kept).toEqual(["words-de.json"]);
      await speak(page, "ru");

      site.root = info.outputPath("next");
      cpSync(DIST, site.root, { recursive: true });
      const build = (await page.locator("meta[name=build]").getAttribute("content")) ?? "";
      for (const file of ["index.html", "sw.js"].map((name) => join(site.root, name))) {
        writeFileSync(file, readFileSync(file, "utf8").replace(build, "next"));
      }
      await page.evaluate(async () => {
        void (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => (navigator.serviceWorker.oncontrollerchange = changed));
      });
      expect(await kept()).toEqual(["words-de.json", "words-ru.json"]);

      await site.stop();
      await page.reload();
      await expect(page.locator("meta[name=build]")).toHaveAttribute("content", "next");
      await expect(game.button(ru.Ready)).toBeVisible();
      await speak(page, "de");
      // French was never used, so the offline copy lacks it.
      await page.evaluate(() => window.battleshipLanguage.choose("fr"));
      await expectLanguage(page, "de");
      await page.reload();
      await expect(game.button(de.Ready)).toBeVisible();
    });
  });
});
