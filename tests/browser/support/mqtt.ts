// Just enough MQTT 3.1.1 to see that a relay keeps a message, sent from a page as a player's is.
import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";

const [CONNECT, PUBLISH_RETAINED, SUBSCRIBE] = [0x10, 0x33, 0x82];
const [CONNACK, PUBLISH, PUBACK] = [2, 3, 4];
const [PACKET_ID, TOPIC] = [[0, 1], "battleship/room/test"];

export const field = (text: string) => [0, text.length, ...Buffer.from(text)];
/** Its body must be under 128 bytes. */
export const packet = (kind: number, ...body: number[]) => [kind, body.length, ...body];

/** Connects, sends a packet, and gives the first reply of a kind as text, or "" if none comes. */
function ask(page: Page, url: string, request: number[], wanted: number, patience: number): Promise<string> {
  const connect = packet(CONNECT, ...field("MQTT"), 4, 2, 0, 60, ...field(randomUUID().slice(0, 8)));
  return page.evaluate(
    ({ url, connect, request, wanted, patience, CONNACK }) => {
      const socket = new WebSocket(url, "mqtt");
      socket.binaryType = "arraybuffer";
      socket.onopen = () => socket.send(new Uint8Array(connect));
      return new Promise<string>((answer) => {
        let unread: number[] = [];
        socket.onmessage = ({ data }) => {
          unread.push(...new Uint8Array(data));
          for (; unread.length >= 2 + unread[1]; unread = unread.slice(2 + unread[1])) {
            if (unread[0] >> 4 === CONNACK) socket.send(new Uint8Array(request));
            if (unread[0] >> 4 === wanted) answer(String.fromCharCode(...unread.slice(0, 2 + unread[1])));
          }
        };
        socket.onclose = () => answer("");
        setTimeout(() => answer(""), patience);
      }).finally(() => socket.close());
    },
    { url, connect, request, wanted, patience, CONNACK },
  );
}

/** Whether the relay took a message to keep. */
export const retain = async (page: Page, url: string, text: string, patience = 15_000) =>
  (await ask(page, url, packet(PUBLISH_RETAINED, ...field(TOPIC), ...PACKET_ID, ...Buffer.from(text)), PUBACK, patience)) !== "";

/** The message that the relay keeps, or "". */
export const retained = async (page: Page, url: string, patience = 15_000) =>
  (await ask(page, url, packet(SUBSCRIBE, ...PACKET_ID, ...field(TOPIC), 0), PUBLISH, patience)).slice(4 + TOPIC.length);
