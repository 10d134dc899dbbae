import { expect, type ViewportSize } from "@playwright/test";
import { ALICE, BOB, cellsOf, OTHER_FIVE, waterAround } from "./fleets.ts";
import { Game } from "./game.ts";
import { aim, chooseAnyone, expectTurn, inviteLive, join, main, playOut } from "./live.ts";
import { choose, rulesSummary } from "./modes.ts";
import { startRelay } from "./relay.ts";
import { againstBob, duel, DUEL_MIDWAY, DUEL_WON, salvo, solo, SOLO_LOST, SOLO_MIDWAY, SOLO_SLOPPY, TEN_MIDWAY, tenShips } from "./saves.ts";

type Look = (screen: string) => Promise<void>;

/** The parts of the tour. Each starts from a first visit. */
const LEGS: ((game: Game, look: Look) => Promise<void>)[] = [twoPlayers, computer, afterGames, coach, houseRules, shapes, daily, puzzles, seventhVisit, byLink, live];

/** Visits every screen, and calls `look` on each. */
export async function tour(game: Game, look: Look): Promise<void> {
  for (const leg of LEGS) {
    await firstVisit(game);
    await leg(game, look);
  }
}

/** One tour, played in the first window. Each screen is also looked at from its top in the others. */
export async function tourIn(game: Game, windows: ViewportSize[], look: (screen: string, window: ViewportSize) => Promise<void>): Promise<void> {
  const resize = async (window: ViewportSize) => {
    await game.page.setViewportSize(window);
    await game.page.evaluate(() => scrollTo(0, 0));
  };
  await resize(windows[0]);
  await tour(game, async (screen) => {
    for (const [index, window] of windows.entries()) {
      await look(screen, window);
      await resize(windows[(index + 1) % windows.length]);
    }
  });
}

async function firstVisit(game: Game, url = game.url): Promise<void> {
  await game.page.goto(new URL("/elsewhere", game.url).href);
  await game.page.evaluate(() => localStorage.clear());
  await game.page.goto(url);
  await expect(game.button("How to play")).toBeVisible();
}

async function twoPlayers(game: Game, look: Look): Promise<void> {
  await look("first visit");
  await game.enter("Alice", ALICE);
  await look("second player");
  await game.enter("Bob", "A:F1-J1; B:H1-H4");
  await expect(game.alert).toBeVisible();
  await look("refusal");

  await game.resume(duel(DUEL_MIDWAY));
  await look("curtain");
  await game.press("OK");
  await look("two players");
  await game.press(game.cell(game.enemy, "H1"));
  await expect(game.button("OK")).toBeFocused();
  await look("pop-up");
  await game.resume(duel(DUEL_WON));
  await look("two players, end");

  await game.openWith({ "battleship.game": "damaged", "battleship.daily": '{"version":11}' });
  await expect(game.button("Dismiss")).toBeVisible();
  await look("notice");
}

async function computer(game: Game, look: Look): Promise<void> {
  await game.press(game.radio("Against the computer"));
  await look("computer, placement");
  await game.resume(solo(SOLO_MIDWAY));
  await look("computer");
  await game.press("Hint");
  await expect(game.enemy.getByRole("gridcell", { name: "best shot" })).toBeVisible();
  await look("hint");
  await game.press("New game");
  await look("new game");
  await game.resume({ ...solo(SOLO_LOST), remembered: true });
  await look("computer, lost");
}

async function afterGames(game: Game, look: Look): Promise<void> {
  await game.resume(solo(SOLO_SLOPPY));
  await expect(game.page.getByText(/luck aside: \d+/)).toBeVisible();
  await look("computer, won");
  await game.press("Review");
  await game.settled();
  await look("review, summary");
  await game.press("Next mistake");
  await game.press("Next mistake");
  await look("review, shot");
  await game.press("Close review");
  for (const panel of ["Share", "How to play", "High scores", "Past games", "Settings"]) {
    await game.press(panel);
    if (panel === "Past games") await expect(game.panel(panel).getByText(/\d+ shots? given away/)).toHaveCount(1);
    await look(panel.toLowerCase());
    await game.press("Close");
  }
  await game.press("Stop playing");
  await look("final count");
  await game.press("Play again");
  await game.press("Last fleet");
  await look("computer, again");
}

async function coach(game: Game, look: Look): Promise<void> {
  await game.resume(solo(SOLO_SLOPPY));
  await game.press("Review");
  await game.settled();
  await game.press("Retry my mistakes");
  await expect(game.button("See the answer")).toBeVisible();
  await look("retry");
  await game.press(game.cell(game.enemy, "A10"));
  await game.press("See the answer");
  await look("retry, answer");
  await game.press("How to play");
  await game.press(game.page.getByRole("button", { name: "Finish a ship" }));
  await expect(game.button("See the answer")).toBeVisible();
  await look("lesson");
}

async function shapes(game: Game, look: Look): Promise<void> {
  await choose(game, "Against the computer", "Ten ships");
  await look("ten ships, placement");
  await game.resume(tenShips(TEN_MIDWAY));
  await look("ten ships");
  await firstVisit(game);
  await choose(game, "Against the computer", "Quick");
  await game.press("Ready");
  await game.fire("C3");
  await look("quick");
}

async function houseRules(game: Game, look: Look): Promise<void> {
  await rulesSummary(game).click();
  await game.press(game.radio("Custom"));
  await look("rules");
  await game.resume({ ...salvo(), touching: "forbidden", fleets: [OTHER_FIVE, OTHER_FIVE] });
  await look("salvo");
  await game.resume({ ...againstBob(salvo()), marks: "H1 J7 A9 C7 D7" });
  await game.press("OK");
  await look("salvo, two players");
  await game.press(game.page.getByRole("button", { name: /^Fire/ }));
  await expect(game.button("OK")).toBeFocused();
  await look("salvo, pop-up");
  await game.resume({ ...duel(DUEL_MIDWAY), screen: "shared" });
  await look("shared screen");
}

async function daily(game: Game, look: Look): Promise<void> {
  await game.press(game.radio("Daily fleet"));
  await look("daily, lobby");
  await game.press("Ready");
  await game.fireAll(["E5", "F6"]);
  await look("daily");
  const { entries } = JSON.parse((await game.stored("battleship.daily")) ?? "");
  await game.fireAll(cellsOf(entries[0].game.fleets[1]));
  await expect(game.page.getByRole("textbox", { name: "Text to share" })).toBeVisible({ timeout: 60_000 });
  await look("daily, result");
}

async function puzzles(game: Game, look: Look): Promise<void> {
  await game.press(game.radio("Puzzles"));
  await expect(game.grid("Puzzle")).toBeVisible();
  await look("puzzle, first");
  await game.press("More puzzles");
  await look("puzzle, more");
  await game.press("10 × 10, hard");
  await expect(game.grid("Puzzle").getByRole("gridcell")).toHaveCount(100);
  for (const press of ["Hint", "Hint"]) await game.press(press);
  await look("puzzle");
}

async function seventhVisit(game: Game, look: Look): Promise<void> {
  const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toLocaleDateString("sv");
  const entries = [6, 5, 4, 3, 2, 1].map((ago) => ({ result: { day: day(ago), shots: 45 } }));
  for (const id of ["1", "2", "3"]) await game.resume({ ...solo(SOLO_SLOPPY), id });
  await expect.poll(async () => (await game.stored("battleship.records"))?.match(/"ratings":\{/g)?.length).toBe(3);
  await game.openWith({ "battleship.daily": JSON.stringify({ version: 3, entries }) });
  await expect(game.page.getByRole("button", { name: /Rank$/ })).toBeVisible();
  await look("seventh visit");
}

async function byLink(game: Game, look: Look): Promise<void> {
  const link = game.page.getByRole("textbox", { name: "Link to send" });
  const chooseThreeShips = async () => {
    await game.press(rulesSummary(game));
    await game.press(game.radio("Three ships"));
  };
  await game.press(game.radio("Online"));
  await look("friend, placement");
  await chooseThreeShips();
  await game.enter("Alice", ALICE);
  const invitation = await link.inputValue();
  await look("invitation");
  const alicesGames = (await game.stored("battleship.links")) ?? "";

  await firstVisit(game, invitation);
  await look("invited");
  await game.enter("Bob", ALICE);
  await game.fireAll(["J10"]);
  await look("guest");
  await game.fireAll(cellsOf(ALICE));
  const reply = await link.inputValue();
  await look("reply");

  await firstVisit(game, reply);
  await expect(game.button("I am Alice")).toBeVisible();
  await look("whose reply");

  await game.openWith({ "battleship.links": alicesGames });
  await game.press(game.radio("Online"));
  await game.press(game.page.getByRole("button", { name: /online game/ }));
  const paste = game.page.getByRole("dialog").getByRole("textbox", { name: "Paste a link" });
  await paste.fill(reply.slice(0, -9));
  await paste.press("Enter");
  await expect(game.alert).toBeVisible();
  await look("games by link");
  await paste.fill(reply);
  await game.press(game.page.getByRole("dialog").getByRole("button", { name: "Open" }));
  await game.settled();
  await game.fireAll(["J10"]);
  await look("inviter");
  await game.fireAll(cellsOf(ALICE));
  await expect(link).toBeVisible();
  await look("result");
}

async function live(game: Game, look: Look): Promise<void> {
  const [relay, friends] = [await startRelay(), await game.page.context().browser()?.newContext()];
  if (!friends) throw new Error("The tour needs a browser for the friend");
  const friend = new Game(await friends.newPage(), game.url);
  try {
    for (const { page } of [game, friend]) await page.route("**/relays.json", (route) => route.fulfill({ json: [relay.url] }));
    await firstVisit(game, await inviteLive(friend));
    await expect(game.placement).toBeVisible();
    await look("live, invited");

    await firstVisit(game);
    const link = await inviteLive(game);
    await look("live, invitation");
    await join(friend, link);
    await expect(main(game)).toContainText("Bob is taking aim");
    await look("live, waiting");
    await aim(friend, cellsOf(ALICE)[0]);
    await expectTurn(game);
    await look("live");
    await aim(game, waterAround(BOB)[0]);
    await playOut(game, friend, 1);
    await game.settled();
    await look("live, end");

    await firstVisit(game);
    await chooseAnyone(game);
    await look("anyone");
    await game.press("Ready");
    await expect(main(game)).toContainText("Nobody else is looking");
    await look("anyone, waiting");
  } finally {
    await friends.close();
    await relay.kill();
  }
}
