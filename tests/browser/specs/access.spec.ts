import { violations } from "../support/axe.ts";
import { hiddenPart } from "../support/layout.ts";
import { duel, solo, SOLO_MIDWAY } from "../support/saves.ts";
import { tourIn } from "../support/screens.ts";
import { expect, LAPTOP, PHONE, test } from "../support/test.ts";

test("axe finds nothing on any screen, in either theme", async ({ game, page }) => {
  test.setTimeout(900_000);
  await tourIn(game, [PHONE, LAPTOP], async (screen, { width }) => {
    // With Rules open the form is longer than any window, and Ready floats over whatever scrolls under it.
    if (screen === "rules") await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await violations(page), `${screen} at ${width}px, ${colorScheme}`).toEqual([]);
    }
  });
});

test("panels open over the curtain, show no fleet, and give the focus back", async ({ game, page }) => {
  await game.resume(duel(["A1"]));
  for (const panel of ["How to play", "High scores", "Past games", "Settings"]) {
    await game.button(panel).press("Enter");
    await expect(page.getByRole("dialog", { name: panel })).toBeVisible();
    await expect(page.locator("[role=grid]")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(game.button(panel)).toBeFocused();
    await game.expectCurtain("Bob");
  }
});

test("each shot is announced once", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  const announced = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const LIVE = "[aria-live], [role=log], [role=status], [role=alert]";
    const observer = new MutationObserver((changes) => {
      const nodes = changes.flatMap(({ target, addedNodes }) => (target instanceof Text ? [target] : [...addedNodes]));
      // A node that arrives together with its parent is read as part of it.
      const outermost = nodes.filter((node) => !nodes.some((other) => other !== node && other.contains(node)));
      texts.push(...outermost.filter((node) => node.parentElement?.closest(LIVE)).map((node) => node.textContent ?? ""));
    });
    observer.observe(document.body, { characterData: true, childList: true, subtree: true });
    return texts;
  });
  await game.fire("J7");
  expect((await announced.jsonValue()).filter(Boolean)).toEqual(["J7 Alice missed", expect.stringContaining("The computer")]);
});

test("notices raised at load enter the page after their live region", async ({ game, page }) => {
  await page.addInitScript(() => {
    const painted: string[] = [];
    const watch = () => {
      const region = document.querySelector("[aria-label=Notices] [aria-live]");
      if (region) painted.push(region.textContent);
      requestAnimationFrame(watch);
    };
    Object.assign(window, { painted });
    watch();
  });
  await game.openWith({ "battleship.game": "damaged" });
  await expect.poll(() => page.evaluate("painted.at(-1)")).toContain("saved game");
  expect(await page.evaluate("painted[0]")).toBe("");
});

test("with the Log open, Shift+Tab never puts the focus behind it", async ({ game, page }) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await game.resume(solo(SOLO_MIDWAY));
  await game.button("Log").press("Enter");
  await expect(game.shots.last()).toBeInViewport();
  for (const control of [game.cell(game.own, "A1"), game.button("Hint")]) {
    await page.keyboard.press("Shift+Tab");
    await expect(control).toBeFocused();
    expect(await hiddenPart(control)).toBeNull();
  }
});

test("the cell under the pointer, or the keyboard's cursor, lights its labels", async ({ game, page }) => {
  const lit = () =>
    page.locator(":is(.columns, .rows) span").evaluateAll((labels) =>
      labels.filter((label) => getComputedStyle(label).backgroundColor !== "rgba(0, 0, 0, 0)").map((label) => label.textContent),
    );
  await game.resume(solo());
  await game.button("Hint").focus();
  await game.cell(game.enemy, "D7").hover();
  await expect.poll(lit).toEqual(["D", "7"]);
  await game.button("Hint").hover();
  await expect.poll(lit).toEqual([]);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await expect.poll(lit).toEqual(["J", "1"]);
});

test("the theme follows the system until one is chosen, and the sea never changes", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.resume(solo(SOLO_MIDWAY));
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 24, 38)");
  await game.button("Settings").click();
  await game.press(game.radio("Light"));
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(245, 242, 234)");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(game.cell(game.enemy, "J7")).toHaveCSS("background-color", "rgb(173, 216, 230)");
  await expect(game.cell(game.enemy, "G1")).toHaveCSS("background-color", "rgb(214, 40, 40)");
});
