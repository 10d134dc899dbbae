import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  // More than CI has cores, since a test spends much of its time waiting.
  workers: 3,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    actionTimeout: 15_000,
    // No pause before the computer's reply. The tests of motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    viewport: { width: 1366, height: 650 },
  },
  projects: [
    { name: "specs", testDir: "specs" },
    // Playwright only runs these: they drive the browser through WebDriver.
    { name: "webkit", testDir: "webkit" },
    { name: "firefox", testDir: "firefox" },
    { name: "bench", testDir: "bench" },
    { name: "load", testDir: "load" },
  ],
});
