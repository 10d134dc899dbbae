import { expect, type Locator, type Page } from "@playwright/test";
import { ALICE, BOB, cellsOf } from "./fleets.ts";
import { noteClicks, outwaitRun, RUN } from "./runs.ts";
import { goToGame, type SavedGame } from "./saves.ts";

/** What a phone's header folds behind Menu. */
export const IN_MENU = ["High scores", "Past games", "Settings"];

/** As in src/shared/play/screens/effects.rs. */
const BANNER_MS = 2400;

/** The page, by the roles and names that players and screen readers use. */
export class Game {
  readonly enemy: Locator;
  readonly own: Locator;
  readonly name: Locator;
  readonly placement: Locator;
  readonly alert: Locator;
  readonly prompt: Locator;
  readonly shots: Locator;
  readonly scores: Locator;
  readonly notices: Locator;
  
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    void page.addInitScript(noteClicks).catch(() => {});
    this.enemy = page.getByRole("grid", { name: "Enemy waters", exact: true });
    this.own = page.getByRole("grid", { name: "Your fleet", exact: true });
    this.name = page.getByRole("textbox", { name: "Name" });
    this.placement = page.getByRole("textbox", { name: "Ship placement" });
    this.alert = page.getByRole("alert");
    this.prompt = page.getByRole("alertdialog");
    this.shots = page.getByRole("log", { name: "Battle log" }).getByRole("listitem");
    this.scores = page.getByRole("table", { name: /^High scores/ }).locator("tbody tr");
    this.notices = page.getByRole("complementary", { name: "Notices" });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name: string): Locator {
    return this.page.getByRole("radio", { name });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole("heading", { name, exact: true });
  }

  grid(name: string): Locator {
    return this.page.getByRole("grid", { name, exact: true });
  }

  panel(name: string): Locator {
    return this.page.getByRole("dialog", { name });
  }

  berth(ship: string): Locator {
    return this.page.getByRole("group", { name: "Dock" }).getByRole("button", { name: ship });
  }

  cell(grid: Locator, cell: string): Locator {
    return grid.locator(`[role=gridcell]:is([aria-label="${cell}"], [aria-label^="${cell},"])`);
  }

  async open(): Promise<void> {
    await this.page.goto(this.url);
    await expect(this.button("How to play")).toBeVisible();
  }

  /** Writes to storage from a neighbouring page, then opens the game. */
  async openWith(texts: Record<string, string>): Promise<void> {
    await this.page.goto(new URL("/elsewhere", this.url).href);
    await this.page.evaluate((texts) => Object.assign(localStorage, texts) && null, texts);
    await this.open();
  }

  async resume(game: SavedGame): Promise<void> {
    await this.openWith({ "battleship.game": JSON.stringify({ version: 2, revision: 1, game }) });
    await this.page.evaluate(goToGame);
    expect(await this.stored("battleship.damaged.game"), "the test's game is impossible").toBeNull();
  }

  async stored(key: string): Promise<string | null> {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  /** Where the computer's ships are, which only storage tells. */
  async hiddenCells(): Promise<string[]> {
    await expect.poll(() => this.stored("battleship.game")).toContain('"fleets"');
    return cellsOf(JSON.parse((await this.stored("battleship.game")) ?? "").game.fleets[1]);
  }

  /** Yew leaves a slow render's effects, such as moving the focus, to a timer that input can overtake. */
  async effectsDone(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let turn = 0; turn < 3; turn++) await new Promise((later) => setTimeout(later, 5));
    });
  }

  /** Keeps banners up until the result is called, so that a slow machine has time to look at one. */
  async holdBanners(): Promise<() => Promise<void>> {
    const release = await this.page.evaluateHandle((bannerMs) => {
      const [wait, held] = [setTimeout, [] as (() => void)[]];
      Object.assign(window, { setTimeout: (run: () => void, ms: number) => (ms === bannerMs ? -held.push(run) : wait(run, ms)) });
      return () => {
        Object.assign(window, { setTimeout: wait });
        for (const run of held) wait(run, bannerMs);
      };
    }, BANNER_MS);
    return () => release.evaluate((it) => it());
  }

  async enter(name: string, placement: string): Promise<void> {
    await this.effectsDone();
    await this.name.fill(name);
    await this.placement.fill(placement);
    await this.button("Ready").click();
  }

  /** Ends behind the first curtain. */
  async startDuel(first = "Alice", second = "Bob"): Promise<void> {
    await this.enter(first, ALICE);
    await this.enter(second, BOB);
    await this.expectCurtain(first);
  }

  /** The two clicks from a first visit to the first turn. */
  async startSolo(): Promise<void> {
    await this.radio("Against the computer").click();
    await this.press("Ready");
    await expect(this.enemy).toBeVisible();
  }

  async expectCurtain(name: string): Promise<void> {
    await expect(this.prompt).toHaveAccessibleName(`Click OK to begin ${name}'s turn`);
    await expect(this.page.locator("[role=grid]")).toHaveCount(0);
  }

  /** Clicks a control, or a button by name, once the page cannot take that for part of an earlier click. */
  async press(control: Locator | string): Promise<void> {
    const target = typeof control === "string" ? this.button(control) : control;
    if (typeof control === "string" && IN_MENU.includes(control)) {
      await expect(this.button("How to play")).toBeVisible();
      if (!(await target.isVisible())) await this.press("Menu");
    }
    await target.scrollIntoViewIfNeeded();
    await target.evaluate(outwaitRun, RUN);
    await target.click();
  }

  /** After this, the next click or key is a new one. */
  async outwaitDouble(): Promise<void> {
    await this.page.waitForTimeout(RUN.ms + 20);
  }

  /** A whole turn between two players, from the curtain to the end of the pop-up. */
  async takeTurn(cell: string, report: string | RegExp = cell): Promise<void> {
    await this.press("OK");
    await this.press(this.cell(this.enemy, cell));
    await expect(this.prompt).toContainText(report);
    await this.press("OK");
  }

  /** Fires at the computer, and waits for its reply or the end of the game. */
  async fire(cell: string, how: (cell: Locator) => Promise<void> = (it) => it.click()): Promise<void> {
    await this.cell(this.enemy, cell).evaluate(outwaitRun, RUN);
    await how(this.cell(this.enemy, cell));
    await expect(this.cell(this.enemy, cell)).toHaveAttribute("aria-label", /hit|miss/);
    await expect(this.enemy).not.toHaveAttribute("aria-busy");
  }

  /** Like `fire` at each cell until the game ends, but from inside the page, which is far quicker. */
  async fireAll(cells: string[]): Promise<void> {
    await expect(this.enemy).toBeVisible();
    await this.page.evaluate(async (cells) => {
      const waters = () => document.querySelector("[aria-label='Enemy waters']:not([aria-readonly])");
      for (const cell of cells) {
        waters()?.querySelector<HTMLElement>(`[data-cell=${cell}]`)?.click();
        do await new Promise((later) => setTimeout(later));
        while (waters()?.hasAttribute("aria-busy"));
      }
    }, cells);
  }

  /** Waits until nothing is still being worked out. */
  async settled(): Promise<void> {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  }
}

export async function centre(locator: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = await box(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function box(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  const found = await locator.boundingBox();
  if (!found) throw new Error(`${locator} is not on show`);
  return found;
}
