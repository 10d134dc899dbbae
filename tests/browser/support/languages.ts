import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { PROJECT } from "./server.ts";

const LOCALES = join(PROJECT, "locales");

/** Every language but English. */
export const TAGS = readdirSync(LOCALES).filter((tag) => tag !== "en");

export function textsOf(tag: string): Record<string, string> {
  const namespaces = readdirSync(join(LOCALES, tag)).map((name) => JSON.parse(readFileSync(join(LOCALES, tag, name), "utf8")));
  return Object.assign({}, ...namespaces);
}

/** Changes the language as Settings does, but without leaving the screen. */
export async function speak(page: Page, tag: string): Promise<void> {
  await page.evaluate((tag) => window.battleshipLanguage.choose(tag), tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}

/** Everything that the page shows or that a screen reader would say, but for what players typed. */
export function everyText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(script, noscript, option[lang])")) {
      texts.push(...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
      texts.push(...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")));
    }
    return texts.filter(Boolean);
  });
}

/** The texts on show that their box cuts short, or that spill out of their button. */
export function cutTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const [cut, texts, range] = [new Set<string>(), document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
    while (texts.nextNode()) {
      const parents = [];
      for (let it = texts.currentNode.parentElement; it; it = it.parentElement) parents.push(it);
      // What is only for screen readers is clipped away.
      if (!parents[0].checkVisibility() || parents.some((it) => getComputedStyle(it).clipPath !== "none")) continue;
      range.selectNodeContents(texts.currentNode);
      const text = range.getBoundingClientRect();
      for (const parent of parents) {
        const { overflowY } = getComputedStyle(parent);
        if (overflowY === "auto" || overflowY === "scroll") break;
        if (overflowY === "visible" && !parent.matches("button, .pick")) continue;
        const box = parent.getBoundingClientRect();
        // A line's box is a little taller than its letters.
        const isCut = Math.max(box.left - text.left, text.right - box.right) > 1 || Math.max(box.top - text.top, text.bottom - box.bottom) > 4;
        if (isCut && text.width) cut.add(texts.currentNode.textContent ?? "");
      }
    }
    return [...cut];
  });
}
