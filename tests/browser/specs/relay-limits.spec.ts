// The shipped configs keep only the game's messages, only so much of them, and only for so long.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { CONFIGS, mosquitto, natsCluster, needs, type Relay } from "../support/relay.ts";

const [ABANDONED, PLAYED] = ["battleship/old/host", "battleship/busy/host"];
const patiently = { timeout: 60_000 };

function client(program: string, relay: Relay, ...args: string[]) {
  return spawnSync(program, ["-h", "127.0.0.1", "-p", `${relay.localPort}`, ...args], { encoding: "utf8", timeout: 5000 });
}

const retain = (relay: Relay, topic: string, text: string) => client("mosquitto_pub", relay, "-q", "1", "-r", "-t", topic, "-m", text).status === 0;

/** The topics of the messages that it keeps. */
function kept(relay: Relay, filters = ["battleship/+/+"]): string[] {
  const { stdout } = client("mosquitto_sub", relay, ...filters.flatMap((filter) => ["-t", filter]), "-W", "2", "-F", "%t");
  return stdout.split("\n").filter(Boolean).sort();
}

const STORE_BYTES = 400_000;

for (const [broker, create] of [
  ["mosquitto", async () => [await mosquitto(() => ({ "memory_limit 268435456": `memory_limit ${STORE_BYTES}` }))]],
  ["nats-server", () => natsCluster({ "max_file_store: 256MB": `max_file_store: ${STORE_BYTES}` })],
] as const) {
  test(`${broker} keeps no other topics, lets abandoned games expire, and stops when it is full`, async ({}, info) => {
    needs(broker, "mosquitto_sub");
    const nodes = await create();
    const [first, last] = [nodes[0], nodes[nodes.length - 1]];
    const env = { ...process.env, RELAY_SEEN: info.outputPath("seen"), RELAY_LOCAL_PORT: `${first.localPort}`, RELAY_WAIT: "2" };
    const expireGames = () => expect(spawnSync(join(CONFIGS, "expire-games"), { env }).status).toBe(0);
    try {
      await Promise.all(nodes.map((node) => node.start()));
      await expect.poll(() => retain(first, ABANDONED, "a shot"), patiently).toBe(true);
      const others = ["chat/room/hello", "battleship/a/b/c"];
      for (const topic of [PLAYED, ...others]) retain(first, topic, "a shot");
      expireGames();
      await expect.poll(() => kept(last, [ABANDONED, PLAYED, ...others]), patiently).toEqual([PLAYED, ABANDONED]);

      retain(first, PLAYED, "another shot");
      expireGames();
      await expect.poll(() => kept(last)).toEqual([PLAYED]);

      const large = "x".repeat(16_000);
      const rooms = Array.from({ length: (2 * STORE_BYTES) / large.length }, (_, room) => `battleship/${room}/host`);
      const acknowledged = rooms.filter((topic) => retain(first, topic, large));
      // A full Mosquitto may acknowledge what it drops, and a full NATS lets nobody in to look.
      const taken = broker === "mosquitto" ? kept(last) : acknowledged;
      expect(taken.length).toBeGreaterThan(3);
      expect(taken.length).toBeLessThanOrEqual(STORE_BYTES / large.length + 2);
    } finally {
      await Promise.all(nodes.map((node) => node.kill()));
    }
  });
}

test("Mosquitto keeps no message over 16 KB", async () => {
  needs("mosquitto", "mosquitto_sub");
  const relay = await (await mosquitto()).start();
  try {
    retain(relay, PLAYED, "x".repeat(16_000));
    retain(relay, ABANDONED, "x".repeat(17_000));
    expect(kept(relay)).toEqual([PLAYED]);
  } finally {
    await relay.kill();
  }
});
