import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(PROJECT, "dist");

/** Every test runs from this folder, which shows that the site works from any. */
const FOLDER = "/my site.v2/";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  url: string;
  /** The folder being served. Changing it is a deployment. */
  root: string;
  /** Served as relays.json in place of the build's own, so that no test reaches an owner's relay. */
  relays: unknown;
  stop(): Promise<void>;
}

/** Brotli's best level takes seconds over the wasm, so each file is done once. */
const compressions = new Map<string, Buffer>();

function compressed(file: Buffer): Buffer {
  const hash = createHash("sha256").update(file).digest("hex");
  const bytes = compressions.get(hash) ?? brotliCompressSync(file);
  compressions.set(hash, bytes);
  return bytes;
}

/** A plain static server. Outside the site's folder is a neighbour on the same origin. */
export async function serve(root: string, { brotli = false } = {}): Promise<Site> {
  // Compressed beforehand, so that a timed visit does not wait for it.
  const packed = new Map<string, Buffer>();
  for (const name of brotli ? await readdir(root) : []) packed.set(join(root, name), compressed(await readFile(join(root, name))));
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", site.url).pathname);
    if (!path.startsWith(FOLDER)) {
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>Elsewhere</h1>");
      return;
    }
    if (path === `${FOLDER}relays.json`) {
      response.writeHead(200, { "content-type": TYPES[".json"] }).end(JSON.stringify(site.relays));
      return;
    }
    const file = join(site.root, path.slice(FOLDER.length) || "index.html");
    if (packed.has(file)) response.setHeader("content-encoding", "br");
    const body = packed.get(file) ?? (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${encodeURI(FOLDER)}`,
    root,
    relays: [],
    stop: () =>
      new Promise((stopped) => {
        server.close(() => stopped());
        server.closeAllConnections();
      }),
  };
  return site;
}

/** Each worker has its own ports, below those that the system hands out, so that none is taken before its program starts. */
const PORTS_A_WORKER = 500;
const FIRST_PORT = 20_000 + PORTS_A_WORKER * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
let portsTried = 0;

/** For a program that must be told which port to listen on. */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + (portsTried++ % PORTS_A_WORKER);
  const server = createServer();
  const isFree = await new Promise((known) => server.on("error", () => known(false)).listen(port, "127.0.0.1", () => server.close(() => known(true))));
  return isFree ? port : freePort();
}
