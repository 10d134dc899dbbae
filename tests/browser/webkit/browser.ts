import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { freePort } from "../support/server.ts";

/** Room for the largest viewport that a test may ask for, and the browser's own bars. */
const SCREEN = { width: 1600, height: 1200 };

export interface WebKit {
  driver: WebDriver;
  stop(): Promise<void>;
}

/** WebKitGTK with an empty profile, on a screen of its own. */
export async function launch(): Promise<WebKit> {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${SCREEN.width}x${SCREEN.height}x24`;
  // Screens are numbered from the port, or two browsers that start together could pick the same.
  const server = spawn("xvfb-run", [`--server-num=${port}`, screen, "WebKitWebDriver", `--port=${port}`], {
    // A process group, so that the screen, the driver and the browser can be ended together.
    detached: true,
    env: { ...process.env, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
  });
  await once(server, "spawn");
  const end = () => {
    process.off("exit", end);
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
  };
  process.on("exit", end);

  try {
    const url = `http://127.0.0.1:${port}`;
    const answers = () => fetch(`${url}/status`).then(({ ok }) => ok, () => false);
    await expect.poll(answers, { message: "WebKitWebDriver starts", timeout: 60_000 }).toBe(true);
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect(SCREEN);
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
