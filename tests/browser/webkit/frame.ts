import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";

const RELOAD_MS = 15_000;

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/**
 * A viewport of an exact size: a frame in the corner of a neighbouring page, since the window
 * cannot be as small as a phone's. Once it is open, the driver's commands act inside it.
 */
export class Frame {
  constructor(readonly driver: WebDriver) {}

  /** Loads an address afresh. Storage stays as it was, but for the texts given. */
  async open(url: string, size: Size, stored: Record<string, string> = {}): Promise<void> {
    await this.driver.switchTo().defaultContent();
    await this.driver.get(new URL("/elsewhere", url).href);
    await this.driver.executeAsyncScript(
      (src: string, size: Size, stored: Record<string, string>, loaded: () => void) => {
        Object.assign(localStorage, stored);
        const frame = Object.assign(document.createElement("iframe"), { src, ...size });
        frame.addEventListener("load", () => loaded());
        frame.style.cssText = "position: fixed; top: 0; left: 0; border: 0";
        // The driver takes a screenshot at the next repaint, and on a still page would wait for ever.
        const blinker = Object.assign(document.createElement("span"), { textContent: "." });
        blinker.style.cssText = "position: fixed; right: 0; bottom: 0";
        setInterval(() => (blinker.hidden = !blinker.hidden), 100);
        document.body.replaceChildren(frame, blinker);
        frame.focus();
      },
      url,
      size,
      stored,
    );
    await this.driver.switchTo().frame(0);
  }

  /** Does what makes the page load again, and waits outside: a command fails if the page unloads under it. */
  async reloadBy(act: () => Promise<void>): Promise<void> {
    const watch = "arguments[0].dataset.state = 'old'; arguments[0].onload = ({ target }) => (target.dataset.state = 'new')";
    await this.fromOutside((frame) => this.driver.executeScript(watch, frame));
    await act();
    await this.fromOutside((frame) => this.driver.wait(async () => (await frame.getAttribute("data-state")) === "new", RELOAD_MS, "No reload"));
  }

  /** Closes the page, so that it saves no more, and empties storage. */
  async forget(): Promise<void> {
    await this.driver.switchTo().defaultContent();
    await this.driver.executeScript("document.body.replaceChildren(); localStorage.clear()");
  }

  async resize(size: Size): Promise<void> {
    await this.fromOutside((frame) => this.driver.executeScript("Object.assign(arguments[0], arguments[1])", frame, size));
  }

  /** Writes a PNG of the viewport, once every animation that has an end has reached it. */
  async screenshot(path: string): Promise<void> {
    await this.driver.executeAsyncScript((settled: () => void) => {
      const ending = document.getAnimations().filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
      void Promise.allSettled(ending.map(({ finished }) => finished)).then(() => settled());
    });
    const picture = await this.fromOutside((frame) => frame.takeScreenshot());
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, picture, "base64");
  }

  /** Where an element is in the viewport, to a fraction of a pixel. */
  box(element: WebElement): Promise<Box> {
    return this.driver.executeScript("return arguments[0].getBoundingClientRect().toJSON()", element);
  }

  stored(key: string): Promise<string | null> {
    return this.driver.executeScript("return localStorage.getItem(arguments[0])", key);
  }

  private async fromOutside<T>(use: (frame: WebElement) => Promise<T>): Promise<T> {
    await this.driver.switchTo().defaultContent();
    try {
      return await use(await this.driver.findElement(By.css("iframe")));
    } finally {
      await this.driver.switchTo().frame(0);
    }
  }
}
