// The shipped configs keep only the game's messages, only so much of them, and only for so long.
import { execFile, type ExecFileOptions } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { CONFIGS, mosquitto, natsCluster, needs, type Relay, startTogether } from "../support/relay.ts";

const [ABANDONED, PLAYED] = ["battleship/old/host", "battleship/busy/host"];
const patiently = { timeout: 60_000 };

/** Never synchronous: a broker stops once nobody reads its log. */
function run(program: string, args: string[], options: ExecFileOptions): Promise<{ succeeded: boolean; stdout: string }> {
  return new Promise((ended) => {
    execFile(program, args, { ...options, killSignal: "SIGKILL" }, (error, stdout) => ended({ succeeded: !error, stdout: `${stdout}` }));
  });
}

const client = (program: string, relay: Relay, ...args: string[]) => run(program, ["-h", "127.0.0.1", "-p", `${relay.localPort}`, ...args], { timeout: 5000 });

const retain = async (relay: Relay, topic: string, text: string) => (await client("mosquitto_pub", relay, "-q", "1", "-r", "-t", topic, "-m", text)).succeeded;

/** The topics of the messages that it keeps. */
async function kept(relay: Relay, filters = ["battleship/+/+"]): Promise<string[]> {
  const { stdout } = await client("mosquitto_sub", relay, ...filters.flatMap((filter) => ["-t", filter]), "-W", "2", "-F", "%t");
  return stdout.split("\n").filter(Boolean).sort();
}

/** How many of the messages it acknowledges. A refusal can take seconds, so after one the rest go at once. */
async function fill(relay: Relay, topics: string[], text: string): Promise<number> {
  let taken = 0;
  while (taken < topics.length && (await retain(relay, topics[taken], text))) taken++;
  const rest = await Promise.all(topics.slice(taken + 1).map((topic) => retain(relay, topic, text)));
  return taken + rest.filter(Boolean).length;
}

const STORE_BYTES = 400_000;

for (const [broker, create] of [
  ["mosquitto", async () => [await mosquitto(() => ({ "memory_limit 268435456": `memory_limit ${STORE_BYTES}` }))]],
  ["nats-server", () => natsCluster({ "max_file_store: 256MB": `max_file_store: ${STORE_BYTES}` })],
] as const) {
  test(`${broker} keeps no other topics, lets abandoned games expire, and stops when it is full`, async ({}, info) => {
    test.slow();
    needs(broker, "mosquitto_sub");
    const nodes = await create();
    const [first, last] = [nodes[0], nodes[nodes.length - 1]];
    const env = { ...process.env, RELAY_SEEN: info.outputPath("seen"), RELAY_LOCAL_PORT: `${first.localPort}`, RELAY_WAIT: "2" };
    const expireGames = async (seenBefore: string) => {
      writeFileSync(env.RELAY_SEEN, seenBefore);
      expect((await run(join(CONFIGS, "expire-games"), [], { env, ...patiently })).succeeded).toBe(true);
    };
    try {
      await startTogether(nodes);
      await expect.poll(() => retain(first, ABANDONED, "a shot"), patiently).toBe(true);
      await expect.poll(() => retain(first, PLAYED, "a shot"), patiently).toBe(true);
      const others = ["chat/room/hello", "battleship/a/b/c"];
      for (const topic of others) await retain(first, topic, "a shot");
      // A busy broker may not list everything within the script's short wait, so each run can be done again.
      await expect(async () => {
        await expireGames("");
        expect(readFileSync(env.RELAY_SEEN, "utf8").match(/battleship\/\S+/g)?.sort()).toEqual([PLAYED, ABANDONED]);
      }).toPass(patiently);
      const seen = readFileSync(env.RELAY_SEEN, "utf8");
      await expect.poll(() => kept(last, [ABANDONED, PLAYED, ...others]), patiently).toEqual([PLAYED, ABANDONED]);

      await expect.poll(() => retain(first, PLAYED, "another shot"), patiently).toBe(true);
      await expect(async () => {
        await expireGames(seen);
        expect(await kept(last)).toEqual([PLAYED]);
      }).toPass(patiently);

      const large = "x".repeat(16_000);
      const rooms = Array.from({ length: (2 * STORE_BYTES) / large.length }, (_, room) => `battleship/${room}/host`);
      const acknowledged = await fill(first, rooms, large);
      // A full Mosquitto may acknowledge what it drops, and a full NATS lets nobody in to look.
      const taken = broker === "mosquitto" ? (await kept(last)).length : acknowledged;
      expect(taken).toBeGreaterThan(3);
      expect(taken).toBeLessThanOrEqual(STORE_BYTES / large.length + 2);
    } finally {
      await Promise.all(nodes.map((node) => node.kill()));
    }
  });
}

test("Mosquitto keeps no message over 16 KB", async () => {
  needs("mosquitto", "mosquitto_sub");
  const relay = await (await mosquitto()).start();
  try {
    await retain(relay, PLAYED, "x".repeat(16_000));
    await retain(relay, ABANDONED, "x".repeat(17_000));
    expect(await kept(relay)).toEqual([PLAYED]);
  } finally {
    await relay.kill();
  }
});
