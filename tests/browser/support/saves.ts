import { ALICE, alternate, BOB, CELLS, cellsOf, FIVE, OTHER_FIVE, OTHER_TEN, TEN, waterAround } from "./fleets.ts";

/** A game in the format of docs/storage.md. */
export interface SavedGame {
  id: string;
  date: number;
  name: string;
  opponent?: string;
  level?: string;
  hits: string;
  fleets: string[];
  shots: string;
  turns?: string;
  touching?: string;
  marks?: string;
  screen?: string;
  hints?: string;
  remembered?: boolean;
}

const COMMON = { id: "00000000000000aa", date: 1_790_000_000_000, name: "Alice" };

export function duel(shots: string[] = []): SavedGame {
  return { ...COMMON, opponent: "Bob", hits: "unnamed", fleets: [ALICE, BOB], shots: shots.join(" ") };
}

export function solo(shots: string[] = []): SavedGame {
  return { ...COMMON, level: "admiral", hits: "named", fleets: [FIVE, OTHER_FIVE], shots: shots.join(" ") };
}

export function tenShips(shots: string[] = []): SavedGame {
  return { ...solo(shots), hits: "unnamed", touching: "forbidden", turns: "shoot-again", fleets: [TEN, OTHER_TEN] };
}

/** Some way into a game of ten ships, with wrecks and a wounded ship on each side, and Alice to fire. */
export const TEN_MIDWAY = "E4 G5 H5 C9 C8 D6 G1 G2 C1 C2 H9".split(" ");

/** Alice wins this duel without being hit. Her last shot is at J10. */
export const DUEL_WON = alternate(cellsOf(BOB), waterAround(ALICE));

/** Some way into a duel, with Alice to fire. */
export const DUEL_MIDWAY = "A2 C6 B2 D6 C2 F7 D2 G8 E7 C3 G1 H3".split(" ");

/** Some way into a game, with a miss, a hit and a wreck on each side, and Alice to fire. */
export const SOLO_MIDWAY = "E4 F5 C6 H3 E6 I3 E7 J3 E5 G7 H4 C2 B8 C6 G1 C7".split(" ");

const SOLO_TARGETS = ["J5", "G1", "B4", ...cellsOf(OTHER_FIVE).filter((cell) => cell !== "G1")];

/** Alice wins against the computer in 19 shots, and is hit twice. Her last shot is at A10. */
export const SOLO_WON = alternate(SOLO_TARGETS, ["I10", "J10", ...waterAround(FIVE)]);

/** Alice wins in 25 shots, of which the 4th and the 11th are where no ship has room. */
export const SOLO_SLOPPY = alternate(
  [..."J2 J4 I3 J3 E5 E6 E7 A4 A6 B5 A5".split(" "), ...cellsOf(OTHER_FIVE).filter((cell) => cell[0] !== "E")],
  waterAround(FIVE),
);

/** The Admiral wins without a miss, and Alice never hits. */
export const SOLO_LOST = waterAround(OTHER_FIVE).slice(0, 17).flatMap((cell, n) => [cell, cellsOf(FIVE)[n]]);

/** One salvo each has been fired, and Alice has marked two cells of her next. */
export function salvo(): SavedGame {
  return { ...solo("E5 E6 E7 G1 C4 A1 F5 H3 G7".split(" ")), turns: "salvo", marks: "H1 J7" };
}

/** The same game between two people. */
export function againstBob(game: SavedGame): SavedGame {
  return { ...game, level: undefined, opponent: "Bob" };
}

/** Alice needs all 100 shots, firing in reading order but leaving J1 until it is closed in. */
export function longestGame(): SavedGame {
  const shots = CELLS.filter((cell) => cell !== "J1").toSpliced(19, 0, "J1");
  return { ...solo(alternate(shots, CELLS)), hits: "unnamed", fleets: [FIVE, FIVE] };
}

/**
 * Runs in the page. A new visit leaves a finished game in Past games, so this goes to its end screen
 * as Forward would in the tab that played it.
 */
export function goToGame(): void {
  if (!history.state.includes('"Home"')) return;
  history.pushState(history.state.replace('"Home"', '"Local"'), "");
  dispatchEvent(new PopStateEvent("popstate"));
}
