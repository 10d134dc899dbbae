import { By, error, Key, type WebDriver, type WebElement, WebElementPromise } from "selenium-webdriver";
import { IN_MENU } from "../support/game.ts";
import { noteClicks, outwaitRun, RUN } from "../support/runs.ts";
import { goToGame, type SavedGame } from "../support/saves.ts";
import { Frame, type Size } from "./frame.ts";

const PATIENCE_MS = 15_000;
const POLL_MS = 50;

/** The elements that have a role without saying so. */
const NATIVE = {
  alert: "",
  alertdialog: "",
  button: "button",
  checkbox: "input[type=checkbox]",
  dialog: "dialog",
  grid: "",
  heading: "h1, h2, h3, h4",
  img: "img",
  log: "",
  radio: "input[type=radio]",
  slider: "input[type=range]",
  table: "table",
  textbox: "textarea, input:not([type]), input[type=text], input[type=url]",
};

export type Role = keyof typeof NATIVE;

/** The page, by the roles and names that players and screen readers use. */
export class Game {
  readonly frame: Frame;

  constructor(
    readonly driver: WebDriver,
    readonly url: string,
  ) {
    this.frame = new Frame(driver);
  }

  /** `stored` is written to storage first, and `suffix` is a query or a fragment. */
  async open({ size = { width: 1366, height: 650 }, stored = {}, suffix = "" }: Visit = {}): Promise<void> {
    await this.frame.open(this.url + suffix, size, stored);
    await this.button("How to play");
    await this.driver.executeScript(noteClicks);
  }

  async resume(game: SavedGame, size?: Size): Promise<void> {
    await this.open({ size, stored: { "battleship.game": JSON.stringify({ version: 2, revision: 1, game }) } });
    await this.driver.executeScript(goToGame);
  }

  /** Clicks a control, or a button by name, once the page cannot take that for part of an earlier click. */
  async press(control: WebElement | string): Promise<void> {
    if (typeof control === "string" && IN_MENU.includes(control) && (await this.all("button", "Menu")).length) await this.press("Menu");
    const target = await (typeof control === "string" ? this.button(control) : control);
    await this.driver.executeScript(outwaitRun, target, RUN);
    await target.click();
  }

  /** Fires at each cell, and waits for any reply before the next. */
  async fire(...cells: string[]): Promise<void> {
    const isIdle = () => this.driver.executeScript("return !document.querySelector('[role=grid][aria-busy]')");
    for (const cell of cells) {
      await this.driver.wait(isIdle, PATIENCE_MS, "No reply", POLL_MS);
      await this.press(this.cell("Enemy waters", cell));
    }
  }

  /** What is on show now. A string must be the whole accessible name, as WebKit computes it. */
  async all(role: Role, name?: string | RegExp): Promise<WebElement[]> {
    const selector = `[role=${role}], :is(${NATIVE[role]}):not([role])`;
    const shown = await this.driver.executeScript<WebElement[]>(
      (selector: string) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility()),
      selector,
    );
    if (name === undefined) return shown;
    const named = [];
    for (const element of shown) {
      const label = (await element.getAccessibleName().catch(goneMeanwhile))?.trim();
      if (label !== undefined && (typeof name === "string" ? label === name : name.test(label))) named.push(element);
    }
    return named;
  }

  /** Waits for the first such element. */
  find(role: Role, name?: string | RegExp): WebElementPromise {
    return this.waitFor(`${role} ${name ?? ""}`, () => this.all(role, name));
  }

  button(name: string | RegExp): WebElementPromise {
    return this.find("button", name);
  }

  cell(grid: string, cell: string): WebElementPromise {
    const selector = By.css(`[role=gridcell]:is([aria-label="${cell}"], [aria-label^="${cell},"])`);
    return this.waitFor(`cell ${cell}`, () => this.find("grid", grid).findElements(selector));
  }

  /** Clicks the label, as a player does: the input itself may be drawn at no size. */
  async choose(role: "radio" | "checkbox", name: string | RegExp): Promise<void> {
    const input = await this.find(role, name);
    const label = await this.driver.executeScript<WebElement>("return arguments[0].labels?.[0] ?? arguments[0]", input);
    await this.press(label);
  }

  async fill(name: string, text: string): Promise<void> {
    const field = await this.find("textbox", name);
    await field.sendKeys(Key.chord(Key.CONTROL, "a"));
    await field.sendKeys(Key.BACK_SPACE, text);
  }

  async enter(name: string, placement: string): Promise<void> {
    await this.fill("Name", name);
    await this.fill("Ship placement", placement);
    await this.press("Ready");
  }

  /** With the mouse, from the middle of one to the middle of the other. */
  async drag(from: WebElement, to: WebElement): Promise<void> {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    const halfWay = { x: Math.round((start.x + end.x) / 2), y: Math.round((start.y + end.y) / 2) };
    await this.driver.actions({ async: true }).move(start).press().move(halfWay).move(end).release().perform();
  }

  private async centre(element: WebElement): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = await this.frame.box(element);
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  private waitFor(what: string, look: () => Promise<WebElement[]>): WebElementPromise {
    const first = async () => (await look().catch(goneMeanwhile))?.[0];
    const found = this.driver.wait(first, PATIENCE_MS, `No ${what}`, POLL_MS);
    return new WebElementPromise(this.driver, found as Promise<WebElement>);
  }
}

interface Visit {
  size?: Size;
  stored?: Record<string, string>;
  suffix?: string;
}

/** The page may redraw between finding an element and asking about it. */
function goneMeanwhile(fault: unknown): undefined {
  if (fault instanceof error.StaleElementReferenceError || fault instanceof error.NoSuchElementError) return;
  throw fault;
}
