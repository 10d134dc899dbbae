/** `./run` sets CHROMIUM to a browser that is installed. Without it, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  channel: process.env.CHROMIUM ? undefined : "chromium",
  args: ["--disable-quic"],
};
