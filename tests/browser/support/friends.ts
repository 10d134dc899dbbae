import { ALICE, BOB, cellsOf } from "./fleets.ts";
import type { Game } from "./game.ts";
import { choose, expect, follow } from "./modes.ts";

/** The friend misses once, so that whoever invited them can win by never missing. */
export const GUESTS_SHOTS = ["J9", ...cellsOf(ALICE)];

export const linkField = (game: Game) => game.page.getByRole("textbox", { name: "Link to send" });

export const linkOnShow = (game: Game) => linkField(game).inputValue();

/** From a first visit to an invitation with three ships. */
export async function invite(game: Game, name = "Alice"): Promise<string> {
  await game.open();
  await choose(game, "Online", "Three ships");
  await game.enter(name, ALICE);
  return linkOnShow(game);
}

export async function answer(game: Game, invitation: string, name = "Bob"): Promise<string> {
  await follow(game, invitation);
  await game.enter(name, BOB);
  await game.fireAll(GUESTS_SHOTS);
  return linkOnShow(game);
}

/** Wins against a reply. */
export async function conclude(game: Game, reply: string): Promise<string> {
  await follow(game, reply);
  await expect(game.shots).toHaveCount(1);
  await game.fireAll(cellsOf(BOB));
  return linkOnShow(game);
}

export async function paste(game: Game, text: string): Promise<void> {
  await game.page.getByRole("textbox", { name: "Paste a link" }).fill(text);
  await game.button("Open").click();
}

/** Everything in storage, in a form to compare. */
export const everythingStored = (game: Game) => game.page.evaluate(() => ({ ...localStorage }));
