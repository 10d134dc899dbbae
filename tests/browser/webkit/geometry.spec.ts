import { By, Key, type WebElement } from "selenium-webdriver";
import { ALICE, cellsOf, FIVE } from "../support/fleets.ts";
import { duel, DUEL_MIDWAY, solo, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";
import { LAPTOP, ON_ITS_SIDE } from "../support/test.ts";
import type { Box, Size } from "./frame.ts";
import type { Game } from "./game.ts";
import { expect, test } from "./test.ts";

const UPRIGHT = { width: 360, height: 650 };
/** Room for rounding, and for an outline. */
const SLACK_PX = 1.5;

const edges = ({ x, y, width, height }: Box) => ({ left: x, top: y, right: x + width, bottom: y + height });

/** How far a box sticks out of another, on its worst side. */
function overhang(inner: Box, outer: Box): number {
  const [a, b] = [edges(inner), edges(outer)];
  return Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
}

function overlap(one: Box, other: Box): boolean {
  const [a, b] = [edges(one), edges(other)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

async function expectInView(game: Game, size: Size, things: Record<string, WebElement>): Promise<void> {
  for (const [name, element] of Object.entries(things)) {
    expect.soft(overhang(await game.frame.box(await element), { x: 0, y: 0, ...size }), name).toBeLessThanOrEqual(0.5);
  }
  expect.soft(await game.driver.executeScript("return document.documentElement.scrollWidth")).toBeLessThanOrEqual(size.width);
}

/** The drawings have no roles, and come in the order of the placement. */
async function expectHullsOnTheirCells(game: Game, grid: string, placement: string): Promise<void> {
  const hulls = await game.find("grid", grid).findElement(By.xpath("..")).findElements(By.css(".hull"));
  const ships = placement.split(";").map(cellsOf);
  expect(hulls).toHaveLength(ships.length);
  for (const [n, cells] of ships.entries()) {
    const first = await game.frame.box(await game.cell(grid, cells[0]));
    const last = edges(await game.frame.box(await game.cell(grid, cells[cells.length - 1])));
    const berth = { x: first.x, y: first.y, width: last.right - first.x, height: last.bottom - first.y };
    const hull = await game.frame.box(hulls[n]);
    expect(overhang(hull, berth), `${cells} holds its hull`).toBeLessThanOrEqual(SLACK_PX);
    expect(overhang(berth, hull), `${cells} is filled by its hull`).toBeLessThan(first.width / 3);
  }
}

/** How much taller a dialog is than a copy of it that lies in the flow of the page. */
function spareHeight(game: Game, dialog: WebElement): Promise<number> {
  return game.driver.executeScript((dialog: HTMLElement) => {
    const copy = dialog.cloneNode(true) as HTMLElement;
    copy.style.cssText = `position: static; width: ${dialog.offsetWidth}px; height: auto; max-height: none`;
    const holder = document.createElement("div");
    document.body.appendChild(holder).append(copy);
    const spare = dialog.offsetHeight - copy.offsetHeight;
    holder.remove();
    return spare;
  }, dialog);
}

for (const size of [UPRIGHT, ON_ITS_SIDE, LAPTOP]) {
  const where = `at ${size.width} x ${size.height}`;

  test(`forms and battles fit, and hulls lie on their cells, ${where}`, async ({ game }) => {
    await game.open({ size });
    for (const mode of ["Two players", "Online", "Against the computer"]) {
      await game.choose("radio", mode);
      await expectInView(game, size, { [`${mode}: grid`]: game.find("grid"), [`${mode}: Ready`]: game.button("Ready") });
    }
    await game.fill("Ship placement", FIVE);
    await expectHullsOnTheirCells(game, "Your fleet", FIVE);
    const field = await game.find("textbox", "Ship placement");
    const cutOff = await game.driver.executeScript("return arguments[0].scrollHeight - arguments[0].clientHeight", field);
    expect(cutOff, "five ships show in full").toBeLessThanOrEqual(SLACK_PX);

    await game.choose("radio", "Puzzles");
    const [puzzle, hint] = [await game.find("grid", "Puzzle"), await game.button("Hint")];
    await expectInView(game, size, { puzzle, hint });
    const sea = await game.frame.box(puzzle);
    expect([sea.width > 200, overlap(sea, await game.frame.box(hint))]).toEqual([true, false]);
    await game.choose("radio", "Two players");

    await game.resume(solo(SOLO_MIDWAY), size);
    const grids = () => ({ enemy: game.find("grid", "Enemy waters"), own: game.find("grid", "Your fleet") });
    await expectInView(game, size, { ...grids(), hint: game.button("Hint") });
    await expectHullsOnTheirCells(game, "Your fleet", FIVE);

    // The banner for a sinking comes and goes, which lays the board out again.
    await game.resume(solo("E5 H3 E6 I3 A1 J3".split(" ")), size);
    await game.driver.wait(() => game.driver.executeScript("return document.getAnimations().every((it) => it.playState === 'finished')"));
    await expectHullsOnTheirCells(game, "Your fleet", FIVE);

    await game.resume(duel(DUEL_MIDWAY), size);
    await game.press("OK");
    // Two stacked grids may scroll in the shortest window.
    await expectInView(game, size, size === ON_ITS_SIDE ? { enemy: game.find("grid", "Enemy waters") } : grids());
    await expectHullsOnTheirCells(game, "Your fleet", ALICE);
  });

  test(`no dialog stretches, and the pop-up leaves its cell in view, ${where}`, async ({ game }) => {
    for (const target of ["A1", "J5", "A6", "J10"]) {
      await game.resume(duel(), size);
      await game.press("OK");
      await game.fire(target);
      const [popup, cell] = [await game.find("alertdialog", /Alice/), await game.cell("Enemy waters", target)];
      await expectInView(game, size, { popup, [target]: cell });
      expect(await spareHeight(game, popup)).toBeLessThanOrEqual(SLACK_PX);
      expect(overlap(await game.frame.box(popup), await game.frame.box(cell)), target).toBe(false);
    }

    await game.resume(solo(SOLO_MIDWAY), size);
    await game.press("New game");
    expect(await spareHeight(game, await game.find("alertdialog"))).toBeLessThanOrEqual(SLACK_PX);

    await game.resume(solo(SOLO_WON), size);
    // The end screen scrolls, and GTK floats its scroll bar over the header's edge.
    for (const name of ["Share", "How to play", "High scores", "Past games", "Settings"]) {
      await game.press(name);
      const panel = await game.find("dialog");
      await expectInView(game, size, { [name]: panel });
      expect(await spareHeight(game, panel), name).toBeLessThanOrEqual(SLACK_PX);
      expect(await game.driver.executeScript("return arguments[0].scrollWidth - arguments[0].clientWidth", panel), name).toBe(0);
      if (name === "Past games") {
        const chart = await game.frame.box(await game.find("img", /^Aim over time/));
        expect(overlap(chart, await game.frame.box(await panel.findElement(By.css("li"))))).toBe(false);
      }
      await game.button("Close").sendKeys(Key.ESCAPE);
      await expect.poll(() => game.all("dialog")).toEqual([]);
    }
  });
}
