import { expect } from "@playwright/test";
import { ALICE } from "./fleets.ts";
import type { Game } from "./game.ts";
import { duel, DUEL_WON, solo, SOLO_MIDWAY, SOLO_WON } from "./saves.ts";

/** Visits every screen, and calls `look` on each. */
export async function tour(game: Game, look: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  const press = (name: string) => game.button(name).click();

  await game.open();
  await look("first visit");
  await game.enter("Alice", ALICE);
  await game.enter("Bob", "A:F1-J1; B:H1-H4");
  await look("refusal");

  await game.resume(duel("A2 C6 B2 D6 C2 F7 D2 G8 E7 C3 G1 H3".split(" ")));
  await look("curtain");
  await press("OK");
  await look("two players");
  await game.cell(game.enemy, "H1").click();
  await look("pop-up");
  await game.resume(duel(DUEL_WON));
  await look("two players, end");

  await game.resume({ ...solo(SOLO_MIDWAY), id: "bb" });
  await look("computer");
  await press("Hint");
  await expect(game.enemy.getByRole("gridcell", { name: "best shot" })).toBeVisible();
  await look("hint");
  await press("New game");
  await look("new game");

  await game.resume({ ...solo(SOLO_WON), id: "cc" });
  await look("computer, end");
  await press("Review");
  await expect(page.getByText(/The Admiral needs \d+/)).toBeVisible();
  await press("Next mistake");
  await press("Next mistake");
  await look("review");
  await press("Close review");
  for (const panel of ["How to play", "High scores", "Past games", "Settings"]) {
    await press(panel);
    if (panel === "Past games") await expect(page.getByText(/accuracy \d+%/)).toHaveCount(2);
    await look(panel.toLowerCase());
    await press("Close");
  }
  await press("Stop playing");
  await look("final count");
  await press("Play again");
  await press("Last fleet");
  await look("computer, placement");

  await game.openWith({ "battleship.game": "damaged" });
  await look("notice");
}
