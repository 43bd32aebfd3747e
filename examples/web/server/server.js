// The page and the rooms, on one port.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebSocketServer } from "ws";
import { load } from "../package/node.js";
import { socketPath } from "../page/protocol.js";
import { Connection } from "./connection.js";
import { serveFiles } from "./files.js";
import { defaultLimits } from "./limits.js";
import { Lobby } from "./lobby.js";

/** @import { IncomingMessage } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { Limits } from "./limits.js" */

/** @param {string} site The built site's folder. */
export function loadPackage(site) {
  return load({ assets: pathToFileURL(join(site, "package", "assets")) });
}

/**
 * A browser lets any page open a socket to any host, but tells the host which page it was.
 * @param {{req: IncomingMessage}} handshake
 * @param {(isWelcome: boolean, status: number) => void} answer
 */
function verifyClient({ req: { headers } }, answer) {
  const { origin, host } = headers;
  answer(origin === undefined || [`http://${host}`, `https://${host}`].includes(origin), 403);
}

/**
 * @param {object} options
 * @param {string} options.site The built site's folder.
 * @param {string} [options.host]
 * @param {number} [options.port] 0 for any that is free.
 * @param {Partial<Limits>} [options.limits]
 */
export async function startServer({ site, host = "127.0.0.1", port = 0, limits: changes }) {
  const limits = { ...defaultLimits, ...changes };
  await loadPackage(site);
  const lobby = new Lobby(limits);

  const server = createServer(serveFiles(site));
  server.maxConnections = limits.connections;
  server.timeout = limits.silenceMilliseconds;
  await once(server.listen(port, host), "listening");

  const path = `/${socketPath}`;
  const sockets = new WebSocketServer({
    server,
    path,
    maxPayload: limits.messageBytes,
    verifyClient,
  });
  sockets.on("connection", (socket) => new Connection(socket, lobby, limits));
  sockets.on("error", (error) => console.error(error));
  const sweeper = setInterval(() => lobby.closeIdleRooms(), limits.idleMilliseconds / 30);

  const { address, port: bound } = /** @type {AddressInfo} */ (server.address());
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${bound}/`,
    async close() {
      clearInterval(sweeper);
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
