// Starts each kind of relay, plays benches/load on it, and prints the figures. See docs/performance.md.
import { execFile, execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chooseAnyone } from "../support/live.ts";
import { expect, test } from "../support/modes.ts";
import { mosquitto, natsCluster, type Relay, startTogether } from "../support/relay.ts";
import { PROJECT } from "../support/server.ts";

const GAMES = Number(process.env.GAMES ?? 1000);
const PAUSE_MS = Number(process.env.PAUSE_MS ?? 2000);
const [SEEKERS, ARRIVAL_MS] = [200, 2000];
/** Sent to the relay in a game. */
const MOST_PACKETS = 304;
const BENCH = ["bench", "--quiet", "--locked", "--bench", "load", "--profile", "test"];

test.describe.configure({ mode: "default", timeout: 3_600_000 });

/** The running nodes' resident memory in MB, and the seconds of processor time that they have used. */
function usage(nodes: Relay[]) {
  const pids = nodes.flatMap(({ pid }) => pid ?? []).join();
  const rows = execFileSync("ps", ["-o", "rss=", "-o", "time=", "-p", pids], { encoding: "utf8" }).trim().split("\n");
  const total = { megabytes: 0, seconds: 0 };
  for (const [kilobytes, time] of rows.map((row) => row.trim().split(/\s+/))) {
    total.megabytes += Number(kilobytes) / 1000;
    total.seconds += time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  }
  return total;
}

/** Strangers who arrive together. The seconds run from the first arrival until the last hears their opponent. */
async function meet(addresses: string[]) {
  const { stdout } = await promisify(execFile)("cargo", [...BENCH, "--", "seekers", `${SEEKERS}`, `${ARRIVAL_MS}`, ...addresses], { cwd: PROJECT });
  const figures = JSON.parse(stdout);
  console.table({
    "seekers in exactly one game": `${figures.paired} of ${SEEKERS}`,
    "the last of them after": `${figures.seconds?.toFixed(1)} s`,
    "matches with someone who never came": figures.false_starts,
  });
  expect.soft(figures.paired).toBe(SEEKERS);
  expect.soft(figures.seconds).toBeLessThan(10);
}

/** `victim` is killed when half the shots have been fired. */
async function load(nodes: Relay[], victim?: Relay) {
  let [megabytes, victimsSeconds] = [0, 0];
  let sampling;
  try {
    await startTogether(nodes);
    sampling = setInterval(() => (megabytes = Math.max(megabytes, usage(nodes).megabytes)), 2000);
    const addresses = nodes.map(({ url }) => new URL(url).host);
    await meet(addresses);
    const players = spawn("cargo", [...BENCH, "--", "games", `${GAMES}`, `${PAUSE_MS}`, ...addresses], {
      cwd: PROJECT,
      stdio: ["ignore", "pipe", "inherit"],
    });
    let figures;
    for await (const line of createInterface(players.stdout)) {
      if (line !== "midway") {
        figures = JSON.parse(line);
      } else if (victim) {
        victimsSeconds = usage([victim]).seconds;
        await victim.kill();
      }
    }
    console.table({
      "games under way at once": figures.seated,
      "games finished and checked": `${figures.finished} of ${GAMES}`,
      "shot to answer, median": `${figures.median?.toFixed(1)} ms`,
      "the same, p99": `${figures.p99?.toFixed(1)} ms`,
      "the same, slowest": `${figures.slowest?.toFixed(0)} ms`,
      "relay's memory at most": `${megabytes.toFixed(0)} MB`,
      "relay's processor time": `${(usage(nodes).seconds + victimsSeconds).toFixed(0)} s`,
      "length of the run": `${figures.seconds.toFixed(0)} s`,
      "shots a game": (figures.shots / GAMES).toFixed(0),
      "packets to the relay a game": (figures.packets / GAMES).toFixed(0),
      "KB from the relay a game": (figures.bytes / GAMES / 1000).toFixed(0),
    });
    expect(figures.finished).toBe(GAMES);
    expect(figures.packets / GAMES).toBeLessThan(MOST_PACKETS);
    expect(victim?.pid).toBeUndefined();
  } finally {
    clearInterval(sampling);
    await Promise.all(nodes.map((node) => node.kill()));
  }
}

test("two seekers in browsers", async ({ device, relay }) => {
  expect(relay.pid).toBeDefined();
  const times = [];
  for (let pair = 0; pair < 5; pair++) {
    const games = [await device(), await device()];
    for (const game of games) await chooseAnyone(game);
    await games[0].press("Ready");
    await expect(games[0].page.getByRole("main")).toContainText("Nobody else is looking");
    const shown = games.map(({ page }) => page.waitForFunction(() => document.querySelector("[role=grid]") && Date.now()));
    const pressed = await games[1].button("Ready").evaluate((ready: HTMLElement) => {
      const now = Date.now();
      ready.click();
      return now;
    });
    const dates = await Promise.all(shown.map(async (date) => Number(await (await date).jsonValue())));
    times.push(Math.max(...dates) - pressed);
    for (const { page } of games) await page.close();
  }
  console.table({ "the second's Ready to both placement forms, ms": times.join(", ") });
  expect(Math.max(...times)).toBeLessThan(1000);
});

test("one Mosquitto", async () => load([await mosquitto()]));

test("three NATS nodes, of which one is killed midway", async () => {
  const nodes = await natsCluster();
  await load(nodes, nodes[0]);
});
