// A client of the test's own relay that fills a topic with junk, as anyone could on a public one.
import type { BrowserContext } from "@playwright/test";
import { field, packet } from "./mqtt.ts";

/**
 * Publishes 500 of the payloads a second, round and round. The result stops that, and gives the
 * number of times that a message came on `watched`.
 */
export async function flood(context: BrowserContext, url: string, topic: string, payloads: Buffer[], watched: string) {
  const page = await context.newPage();
  const connect = packet(0x10, ...field("MQTT"), 4, 2, 0, 60, ...field("flood"));
  const subscribe = packet(0x82, 0, 1, ...field(watched), 0);
  const junk = payloads.map((payload) => Buffer.from(packet(0x30, ...field(topic), ...payload)).toString("latin1"));
  const state = await page.evaluateHandle(
    async ({ url, connect, subscribe, junk }) => {
      const [socket, state] = [new WebSocket(url, "mqtt"), { replies: 0 }];
      socket.onopen = () => socket.send(new Uint8Array(connect));
      await new Promise((accepted) => (socket.onmessage = accepted));
      socket.send(new Uint8Array(subscribe));
      await new Promise((subscribed) => (socket.onmessage = subscribed));
      socket.onmessage = () => state.replies++;
      let sent = 0;
      setInterval(() => {
        for (const last = sent + 50; sent < last; sent++) socket.send(Uint8Array.from(junk[sent % junk.length], (it) => it.charCodeAt(0)));
      }, 100);
      return state;
    },
    { url, connect, subscribe, junk },
  );
  return async () => {
    const replies = await state.evaluate((it) => it.replies);
    await page.close();
    return replies;
  };
}
