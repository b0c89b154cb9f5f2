import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { Server } from "../../web/tests/server.js";

/** Starts the real binary for a file's tests. */
export function useServer(): Server {
  const server = new Server();
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}

let apps = 0;

/** Returns a new app's token, with the newline that a file would have. */
export const newApp = (server: Server): Promise<string> => server.admin("app", `app-${++apps}`);

/** A network in front of a server, which loses as many of its next answers as `losses` says. */
export async function lossyNetwork(server: Server): Promise<{ url: string; losses: number }> {
  const network = { url: "", losses: 0 };
  const sockets: Socket[] = [];
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
    sockets.push(client, upstream);
    client.pipe(upstream);
    upstream.on("data", (chunk) => {
      if (network.losses === 0) return client.write(chunk);
      network.losses--;
      return upstream.destroy();
    });
    upstream.on("close", () => client.destroy()).on("error", () => undefined);
    client.on("error", () => upstream.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  network.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return network;
}
