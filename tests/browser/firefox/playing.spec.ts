import { cellsOf } from "../support/fleets.ts";
import { expect, test } from "../support/test.ts";
import { Firefox } from "./browser.ts";

const SHOTS = "document.querySelectorAll('[role=log] li').length";

test("a whole game against the computer, with a reload half way", async ({ site }, info) => {
  await Firefox.run(info.outputPath("profile"), async (firefox) => {
    await firefox.open(site.url);
    await firefox.find({ role: "button", name: "Ready" });
    await firefox.click("label:has([type=radio]):nth-of-type(2)");
    await firefox.click({ role: "button", name: "Ready" });
    await firefox.find({ role: "grid", name: "Enemy waters" });

    // Only storage tells where the computer's ships are.
    const stored = () => firefox.read("localStorage['battleship.game']");
    await expect.poll(stored).toContain('"fleets"');
    const cells = cellsOf(await stored()).slice(-17);
    for (const [turn, cell] of cells.entries()) {
      await expect.poll(() => firefox.read(SHOTS)).toBe(`${2 * turn}`);
      if (turn === 8) await firefox.reload();
      await firefox.click(`[aria-label='Enemy waters'] [data-cell=${cell}]`);
    }
    await firefox.find({ role: "heading", name: "You win" });
  });
});
