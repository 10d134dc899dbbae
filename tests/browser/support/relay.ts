// Real MQTT brokers on free loopback ports, run from the configs that the project ships.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { test } from "@playwright/test";
import { freePort, PROJECT } from "./server.ts";

type Broker = "mosquitto" | "nats-server" | "rumqttd";

export const CONFIGS = join(PROJECT, "assets/relays");
/** Debian puts its brokers in /usr/sbin, which is on root's path only. */
const PATH = [process.env.PATH, "/usr/sbin"].join(delimiter);

const isInstalled = (program: string) => PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

/** Skips the test where one of these programs is missing, unless REQUIRE_BROKERS is set. */
export const needs = (...programs: string[]) => test.skip(!programs.every(isInstalled) && !process.env.REQUIRE_BROKERS, `needs ${programs}`);

interface Launch {
  args: string[];
  env?: Record<string, string>;
  /** What the broker logs once it can serve. */
  ready: RegExp;
}

export class Relay {
  /** For `site.relays`. It stays the same through a restart. */
  readonly url: string;
  /** Its plain MQTT listener, if it has one. */
  readonly localPort?: number;
  readonly #broker: Broker;
  readonly #launch: (folder: string) => Launch;
  #running?: { child: ChildProcess; folder: string };

  /** `launch` gets an empty folder for the broker's files. */
  constructor(broker: Broker, { port, localPort }: { port: number; localPort?: number }, launch: (folder: string) => Launch) {
    this.url = `ws://127.0.0.1:${port}/mqtt`;
    this.localPort = localPort;
    this.#broker = broker;
    this.#launch = launch;
  }

  get pid(): number | undefined {
    return this.#running?.child.pid;
  }

  /** Starts it with nothing retained, after killing it if it runs. */
  async start(): Promise<this> {
    await this.kill();
    const folder = mkdtempSync(join(tmpdir(), "battleship-relay-"));
    // Started by root, Mosquitto becomes another user.
    chmodSync(folder, 0o777);
    const { args, env, ready } = this.#launch(folder);
    const child = spawn(this.#broker, args, { env: { ...process.env, PATH, ...env } });
    this.#running = { child, folder };
    await new Promise<void>((started, failed) => {
      let log = "";
      const read = (text: Buffer) => {
        if (!ready.test(log) && ready.test((log += text))) started();
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", failed);
      child.on("close", () => failed(new Error(`${this.#broker} did not start:\n${log}`)));
    });
    return this;
  }

  /** As a power cut would: it sends no last wills. */
  async kill(): Promise<void> {
    if (!this.#running) return;
    const { child, folder } = this.#running;
    this.#running = undefined;
    if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
}

/** Copies a shipped config into a folder, with other ports and places. */
function adapted(name: string, folder: string, changes: Record<string, string>): string {
  let text = readFileSync(join(CONFIGS, name), "utf8");
  for (const [shipped, ours] of Object.entries(changes)) {
    if (!text.includes(shipped)) throw new Error(`${name} has no "${shipped}"`);
    text = text.replace(shipped, ours);
  }
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Not yet started. `more` gives further changes to its config, and may put files in its folder. */
export async function mosquitto(more: (folder: string) => Record<string, string> = () => ({})): Promise<Relay> {
  const [port, localPort] = [await freePort(), await freePort()];
  return new Relay("mosquitto", { port, localPort }, (folder) => {
    const changes = {
      "listener 8083": `listener ${port}`,
      "listener 1883": `listener ${localPort}`,
      "/var/lib/mosquitto": folder,
      "/etc/mosquitto/mosquitto.acl": adapted("mosquitto.acl", folder, {}),
      ...more(folder),
    };
    return { args: ["-c", adapted("mosquitto.conf", folder, changes)], ready: /running/ };
  });
}

/** Not yet started. */
export async function rumqttd(): Promise<Relay> {
  const port = await freePort();
  return new Relay("rumqttd", { port }, (folder) => ({
    args: ["--quiet", "-v", "--config", adapted("rumqttd.toml", folder, { ":8083": `:${port}` })],
    ready: /Listening for remote connections/,
  }));
}

/** Three nodes, not yet started. See `startTogether`: each is ready once they have a leader. */
export async function natsCluster(changes: Record<string, string> = {}): Promise<Relay[]> {
  const nodes = [];
  for (const name of ["a", "b", "c"]) nodes.push({ name, port: await freePort(), localPort: await freePort(), peerPort: await freePort() });
  const routes = JSON.stringify(nodes.map(({ peerPort }) => `nats://127.0.0.1:${peerPort}`));
  return nodes.map(
    ({ name, port, localPort, peerPort }) =>
      new Relay("nats-server", { port, localPort }, (folder) => ({
        args: ["-c", adapted("nats.conf", folder, { ":1883": `:${localPort}`, ...changes })],
        env: {
          RELAY_NAME: name,
          RELAY_LISTEN: `127.0.0.1:${port}`,
          RELAY_STORE: folder,
          RELAY_CLUSTER_LISTEN: `127.0.0.1:${peerPort}`,
          RELAY_ROUTES: routes,
        },
        ready: /new (remote |JetStream cluster )?metadata leader/,
      })),
  );
}

/** Now and then NATS 2.9's nodes never elect a leader, which a fresh start mends. */
export async function startTogether(nodes: Relay[], triesLeft = 4): Promise<void> {
  const started = Promise.all(nodes.map((node) => node.start()));
  if (await Promise.race([started, setTimeout(15_000, null, { ref: false })])) return;
  if (triesLeft === 1) throw new Error("The relay's nodes did not become ready");
  await Promise.all(nodes.map((node) => node.kill()));
  await startTogether(nodes, triesLeft - 1);
}

/** A running relay for a test that any broker suits. The caller kills it. */
export async function startRelay(): Promise<Relay> {
  return (await (isInstalled("mosquitto") ? mosquitto() : rumqttd())).start();
}

/** The address of a relay that is down. */
export const deadRelay = async () => `ws://127.0.0.1:${await freePort()}/mqtt`;
