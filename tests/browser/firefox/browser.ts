// The system's own Firefox, over WebDriver BiDi. Playwright's BiDi needs commands that ESR lacks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Index } from "selenium-webdriver/bidi/index.js";
import { RUN } from "../support/runs.ts";
import { freePort } from "../support/server.ts";

const Connection: typeof Index = createRequire(import.meta.url)("selenium-webdriver/bidi");

export class Firefox {
  #context = "";

  private constructor(readonly connection: Index) {}

  /** Runs it with an empty profile in a folder, for as long as `use` takes. */
  static async run(profile: string, use: (firefox: Firefox) => Promise<void>): Promise<void> {
    // Its own services go to a proxy that is not there. The loopback is never proxied.
    const nowhere = await freePort();
    const proxy = { type: 1, http: "127.0.0.1", http_port: nowhere, ssl: "127.0.0.1", ssl_port: nowhere, failover_direct: false, allow_bypass: false };
    mkdirSync(profile, { recursive: true });
    writeFileSync(join(profile, "user.js"), Object.entries(proxy).map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});\n`).join(""));

    const child = spawn(process.env.FIREFOX ?? "firefox", ["--headless", "--profile", profile, "--remote-debugging-port", "0"]);
    try {
      let log = "";
      child.stderr.on("data", (text) => (log += text));
      await expect.poll(() => log, { timeout: 60_000 }).toMatch(/listening on ws:\S+\n/);
      const firefox = new Firefox(new Connection(`${/ws:\S+/.exec(log)?.[0]}/session`));
      await firefox.#send("session.new", { capabilities: {} });
      firefox.#context = (await firefox.#send<{ context: string }>("browsingContext.create", { type: "tab" })).context;
      await use(firefox);
    } finally {
      if (child.kill()) await once(child, "exit");
    }
  }

  async #send<Result>(method: string, params: object): Promise<Result> {
    const { error, message, result } = (await this.connection.send({ method, params })) as { error?: string; message?: string; result: Result };
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  async open(url: string): Promise<void> {
    await this.#send("browsingContext.navigate", { context: this.#context, url, wait: "complete" });
  }

  async reload(): Promise<void> {
    await this.#send("browsingContext.reload", { context: this.#context, wait: "complete" });
  }

  /** The text that an expression gives in the page. */
  async read(expression: string): Promise<string> {
    const { result } = await this.#send<{ result?: { value?: string } }>("script.evaluate", { expression: `String(${expression})`, target: { context: this.#context }, awaitPromise: false });
    return result?.value ?? "";
  }

  /** Waits for an element, by its role and whole name as Firefox computes them, or by a selector. */
  async find(what: string | { role: string; name: string }): Promise<{ sharedId: string }> {
    const locator = { type: typeof what === "string" ? "css" : "accessibility", value: what };
    let nodes: { sharedId: string }[] = [];
    const look = async () => ({ nodes } = await this.#send<{ nodes: typeof nodes }>("browsingContext.locateNodes", { context: this.#context, locator }));
    await expect.poll(async () => (await look()).nodes.length, { message: JSON.stringify(what) }).toBeGreaterThan(0);
    return nodes[0];
  }

  /** With the mouse, after a pause that keeps it from being taken for a stray. */
  async click(what: Parameters<Firefox["find"]>[0]): Promise<void> {
    const origin = { type: "element", element: await this.find(what) };
    const actions = [{ type: "pause", duration: RUN.ms }, { type: "pointerMove", origin, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.#send("input.performActions", { context: this.#context, actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
