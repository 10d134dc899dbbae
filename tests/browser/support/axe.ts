import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What axe finds wrong with the page as it is. Its script is large, so each document gets it once. */
export async function violations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}

declare global {
  interface Window {
    axe: typeof axe;
  }
}
