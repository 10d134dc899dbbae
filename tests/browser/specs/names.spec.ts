// The page counts and compares names with the browser's Unicode, which no native test reaches.
import { ALICE, BOB } from "../support/fleets.ts";
import { expect, test } from "../support/test.ts";

test("two spellings of one name are refused", async ({ game }) => {
  await game.open();
  await game.enter("Jos\u00e9 Straße", ALICE);
  await game.enter("JOSE\u0301  STRAS\u200bSE", BOB);
  await expect(game.alert).toContainText("already called");
});

test("a name with nothing to see becomes the default", async ({ game }) => {
  await game.open();
  await game.enter("\u2800", ALICE);
  await game.enter("\u115f", BOB);
  await game.expectCurtain("Player 1");
});

for (const hasSegmenter of [true, false]) {
  test(`a name has forty characters, ${hasSegmenter ? "with" : "without"} Intl.Segmenter`, async ({ game, page }) => {
    if (!hasSegmenter) await page.addInitScript("delete Intl.Segmenter");
    const forty = ["a", "e\u0301", "🇫🇷", "👍🏽", "👩‍👩‍👧‍👦"].join("").repeat(8);
    await game.open();
    await game.enter(`${forty}a`, ALICE);
    await expect(game.alert).toContainText("too long");
    await game.enter(forty, ALICE);
    await expect(game.name).toHaveValue("");
    await game.enter("\u1100".repeat(500), BOB);
    await expect(game.alert).toContainText("too long");
    await game.enter("Bob", BOB);
    await game.expectCurtain(forty);
  });
}
