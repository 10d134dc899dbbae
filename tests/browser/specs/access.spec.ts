import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { CELLS } from "../support/fleets.ts";
import { box, centre } from "../support/game.ts";
import { duel, solo, SOLO_MIDWAY } from "../support/saves.ts";
import { tour } from "../support/screens.ts";
import { expect, LAPTOP, PHONE, test } from "../support/test.ts";

for (const colorScheme of ["light", "dark"] as const) {
  for (const size of [LAPTOP, PHONE]) {
    test(`axe finds nothing on any screen: ${colorScheme}, ${size.width}px`, async ({ game, page }) => {
      test.slow();
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      await tour(game, async (screen) => {
        const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
        const { violations } = await axe.analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
        expect.soft(found, screen).toEqual([]);
      });
    });
  }
}

test("a whole game by keyboard alone", async ({ game, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const isFocused = (target: Locator) => target.evaluate((element) => element === document.activeElement);
  const tabTo = async (target: Locator, key = "Tab") => {
    for (let stops = 0; stops < 20 && !(await isFocused(target)); stops++) await press(key);
    await expect(target).toBeFocused();
  };
  const steer = (cell: string) => {
    const index = CELLS.indexOf(cell);
    return press("Control+Home", ...Array(index % 10).fill("ArrowRight"), ...Array(Math.floor(index / 10)).fill("ArrowDown"));
  };

  await game.open();
  await tabTo(game.radio("Two players"));
  await press("ArrowRight");
  await tabTo(game.berth("Submarine"));
  await press("Enter", "r", "End", "Enter");
  await expect(game.placement).toHaveValue("S:J1-J3");
  await press("Space", "ArrowLeft", "Space");
  await expect(game.placement).toHaveValue("S:I1-I3");
  await press("Delete");
  await expect(game.placement).toHaveValue("");
  for (const cell of ["A1", "A2", "A3", "A4", "A5"]) {
    await steer(cell);
    await press("Enter");
  }
  await tabTo(game.button("Ready"));
  await press("Enter");

  await expect(game.cell(game.enemy, "A1")).toBeFocused();
  await press("Tab");
  await expect(game.button("Hint")).toBeFocused();
  await press("Shift+Tab");
  for (const cell of await game.hiddenCells()) {
    await game.fire(cell, async () => {
      await steer(cell);
      await press("Enter");
    });
    if (await game.button("Hint").isVisible()) await expect(game.cell(game.enemy, cell)).toBeFocused();
  }
  await expect(game.heading("Player 1 wins")).toBeFocused();
  await press("Tab", "Enter");
  await expect(game.heading("Player 1, hide your fleet")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a whole game by touch", async ({ game, page }) => {
    const touch = await page.context().newCDPSession(page);
    const drag = async (from: Locator, to: Locator) => {
      const [start, end] = [await centre(from), await centre(to)];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const share of [0.3, 0.6, 1, 1]) {
        const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
        // A finger that stops before it lifts starts no fling, which would swallow the next tap.
        await page.waitForTimeout(60);
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };

    await game.open();
    await game.radio("Against the computer").tap();
    await expect(game.button("Ready")).toBeInViewport({ ratio: 1 });
    await drag(game.berth("Aircraft Carrier"), game.cell(game.own, "B2"));
    await expect(game.placement).toHaveValue("A:B2-F2");
    await game.cell(game.own, "B2").tap();
    await expect(game.placement).toHaveValue("A:B2-B6");
    await drag(game.cell(game.own, "B4"), game.cell(game.own, "J7"));
    await expect(game.placement).toHaveValue("A:J5-J9");
    for (const [ship, cell] of [["Battleship", "A1"], ["Cruiser", "A3"], ["Submarine", "A5"], ["Destroyer", "A7"]]) {
      await game.berth(ship).tap();
      await game.cell(game.own, cell).tap();
    }
    await game.button("Ready").tap();

    const [first, ...rest] = await game.hiddenCells();
    await game.fire(first, (cell) => cell.tap());
    await game.button("Log").tap();
    await expect(game.shots.last()).toBeInViewport();
    for (const cell of rest) await game.fire(cell, (target) => target.tap());
    await expect(game.heading("Player 1 wins")).toBeInViewport();
  });
});

for (const size of [LAPTOP, PHONE]) {
  for (const [mode, saved] of Object.entries({ computer: solo(SOLO_MIDWAY), "two players": { ...solo(SOLO_MIDWAY), level: undefined, opponent: "Bob" } })) {
    test(`both grids fit with no scrolling: ${mode}, ${size.width}px`, async ({ game, page }) => {
      await page.setViewportSize(size);
      await game.resume({ ...saved, name: "Wolfeschlegelsteinhausenbergerdorff Sr." });
      await game.button(mode === "computer" ? "Hint" : "OK").click();
      if (mode === "computer") await expect(page.getByRole("status")).not.toBeEmpty();
      await expect(game.enemy).toBeInViewport({ ratio: 1 });
      await expect(game.own).toBeInViewport({ ratio: 1 });
      expect((await box(game.cell(game.enemy, "A1"))).width).toBeGreaterThanOrEqual(30);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    });
  }
}

// The second is a laptop at 200% zoom.
for (const size of [{ width: 320, height: 568 }, { width: 683, height: 325 }]) {
  test(`nothing scrolls sideways at ${size.width}px`, async ({ game, page }) => {
    await page.setViewportSize(size);
    await tour(game, async (screen) => {
      const overflow = () => [document.documentElement, ...document.querySelectorAll("dialog")].map((it) => it.scrollWidth - it.clientWidth);
      expect.soft(Math.max(...(await page.evaluate(overflow))), screen).toBe(0);
    });
  });
}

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

test("the cell under the pointer lights its labels", async ({ game, page }) => {
  await game.resume(solo());
  await game.button("Hint").focus();
  await game.cell(game.enemy, "D7").hover();
  const lit = await page.locator(":is(.columns, .rows) span").evaluateAll((labels) =>
    labels.filter((label) => getComputedStyle(label).backgroundColor !== "rgba(0, 0, 0, 0)").map((label) => label.textContent),
  );
  expect(lit).toEqual(["D", "7"]);
});

test("the theme follows the system until one is chosen, and the sea never changes", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.resume(solo(SOLO_MIDWAY));
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 24, 38)");
  await game.button("Settings").click();
  await game.radio("Light").check();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(245, 242, 234)");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(game.cell(game.enemy, "J7")).toHaveCSS("background-color", "rgb(173, 216, 230)");
  await expect(game.cell(game.enemy, "G1")).toHaveCSS("background-color", "rgb(214, 40, 40)");
});
