// The relays' shipped configs, and how a site names its relays.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALICE, BOB, cellsOf, waterAround } from "../support/fleets.ts";
import type { Game } from "../support/game.ts";
import { aim, expectTurn, inviteLive, join as joinLive, main, playOut } from "../support/live.ts";
import { choose, expect, test } from "../support/modes.ts";
import { retain, retained } from "../support/mqtt.ts";
import { mosquitto, natsCluster, needs, rumqttd, startTogether } from "../support/relay.ts";
import { DIST, PROJECT } from "../support/server.ts";

for (const [broker, create] of [
  ["mosquitto", mosquitto],
  ["rumqttd", rumqttd],
] as const) {
  test(`${broker} keeps a message from the page, and comes back empty`, async ({ game, page }) => {
    needs(broker);
    await game.open();
    const relay = await create();
    try {
      await relay.start();
      expect(await retain(page, relay.url, "first")).toBe(true);
      expect(await retained(page, relay.url)).toBe("first");
      await relay.kill();
      expect(await retain(page, relay.url, "second")).toBe(false);
      await relay.start();
      expect(await retained(page, relay.url, 3000)).toBe("");
      expect(await retain(page, relay.url, "third")).toBe(true);
    } finally {
      await relay.kill();
    }
  });
}

test("a NATS cluster keeps a message when the node that took it dies", async ({ game, page }) => {
  test.slow();
  needs("nats-server");
  await game.open();
  const nodes = await natsCluster();
  const [first, second, third] = nodes;
  const patiently = { timeout: 60_000 };
  try {
    await startTogether(nodes);
    await expect.poll(() => retain(page, first.url, "kept", 3000), patiently).toBe(true);
    await expect.poll(() => retained(page, second.url, 3000), patiently).toBe("kept");
    await first.kill();
    await expect.poll(() => retained(page, third.url, 3000), patiently).toBe("kept");
  } finally {
    await Promise.all(nodes.map((node) => node.kill()));
  }
});

/** A whole live game, in which `mishap` comes after each side's first shot. */
async function playThrough(alice: Game, bob: Game, mishap: () => Promise<unknown>): Promise<void> {
  await joinLive(bob, await inviteLive(alice));
  await aim(bob, cellsOf(ALICE)[0]);
  await aim(alice, waterAround(BOB)[0]);
  await expectTurn(bob);
  await mishap();
  await playOut(alice, bob, 1);
}

test("a whole game is played on rumqttd, through its restart", async ({ device, site }) => {
  needs("rumqttd");
  const relay = await rumqttd();
  site.relays = [relay.url.replace("127.0.0.1", "{host}")];
  try {
    await relay.start();
    await playThrough(await device(), await device(), () => relay.start());
  } finally {
    await relay.kill();
  }
});

test("a whole game is played on a NATS cluster, through the death of a node", async ({ device, site }) => {
  test.slow();
  needs("nats-server");
  const nodes = await natsCluster();
  site.relays = nodes.map(({ url }) => url);
  try {
    await startTogether(nodes);
    await playThrough(await device(), await device(), () => nodes[0].kill());
  } finally {
    await Promise.all(nodes.map((node) => node.kill()));
  }
});

test("a whole game is played over TLS on a Mosquitto that wants a login, and a wrong one is refused", async ({ device, site }) => {
  needs("mosquitto", "openssl");
  const password = "p@ss: wörd/1";
  const relay = await mosquitto((folder) => {
    const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, stdio: "pipe" });
    run("openssl", ..."req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out certificate".split(" "));
    run("mosquitto_passwd", "-b", "-c", "logins", "players", password);
    run("chmod", "a+r", "key", "logins");
    return {
      "protocol websockets": `protocol websockets\ncertfile ${folder}/certificate\nkeyfile ${folder}/key`,
      "allow_anonymous true": `password_file ${folder}/logins`,
    };
  });
  const address = (password: string) => relay.url.replace("ws://", `wss://players:${encodeURIComponent(password)}@`);
  const trusting = () => device({ ignoreHTTPSErrors: true });
  try {
    await relay.start();
    site.relays = [address("wrong")];
    const refused = await trusting();
    await refused.open();
    await choose(refused, "Online", "Three ships");
    await refused.enter("Alice", ALICE);
    await expect(main(refused)).toContainText("The relay refused this page");

    site.relays = [address(password)];
    const [alice, bob] = [await trusting(), await trusting()];
    await joinLive(bob, await inviteLive(alice));
    await playOut(alice, bob);
  } finally {
    await relay.kill();
  }
});

test("a build lists the owner's relays, and refuses what is not an address", () => {
  test.slow();
  const folder = test.info().outputPath("site");
  const listed = (RELAYS?: string) => {
    cpSync(DIST, folder, { recursive: true });
    const env = { ...process.env, TRUNK_STAGING_DIR: folder, RELAYS };
    const { status, stderr } = spawnSync("cargo", ["run", "--quiet", "--bin", "finish_site"], { cwd: PROJECT, env, encoding: "utf8" });
    return status === 0 ? JSON.parse(readFileSync(join(folder, "relays.json"), "utf8")) : stderr;
  };
  expect(listed()).toEqual([]);
  expect(listed(" wss://a.example/mqtt\nws://{host}:8083 ")).toEqual(["wss://a.example/mqtt", "ws://{host}:8083"]);
  expect(listed("wss://players:p%40ss@a.example/mqtt")).toEqual(["wss://players:p%40ss@a.example/mqtt"]);
  for (const wrong of ["wss://players:secret@/mqtt", "https://a.example", "wss://", "wss://a.example,wss://b.example", '["wss://a.example"]']) {
    expect(listed(wrong)).toContain("RELAYS must be addresses");
  }
});

test.describe("with the offline copy in place", () => {
  test.use({ serviceWorkers: "allow" });

  test("an edit to the list is seen at once", async ({ game, page, site }) => {
    site.relays = ["ws://127.0.0.1:1/before"];
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.relays = ["ws://127.0.0.1:1/after"];
    expect(await page.evaluate(async () => (await fetch("relays.json")).json())).toEqual(site.relays);
  });
});
