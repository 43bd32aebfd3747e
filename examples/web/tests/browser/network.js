// Things that go wrong between a page and its server, all on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer as createHost } from "node:http";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { serveFiles } from "../../server/files.js";
import { site } from "../support.js";

/** @import { AddressInfo, Socket } from "node:net" */
/** @import { TestContext } from "node:test" */

/**
 * The server as a process of its own, which can be killed and started again on the same port.
 * @param {TestContext} t
 */
export async function runServer(t) {
  const main = fileURLToPath(new URL("../../server/main.js", import.meta.url));
  const server = { url: "", stop: async () => {}, start };

  async function start() {
    const port = server.url ? new URL(server.url).port : "0";
    const child = spawn(process.execPath, [main, "--site", site, "--port", port], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(child, "exit");
    server.stop = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    for await (const line of createInterface(child.stdout)) {
      server.url = line.slice(line.indexOf("http"));
      return;
    }
    throw new Error("the server did not start");
  }

  t.after(() => server.stop());
  await start();
  return server;
}

/**
 * A host of files alone. What matches its `stalls` is begun, and never finished.
 * @param {TestContext} t
 */
export async function runStaticHost(t) {
  const host = { url: "", stalls: /^$/, stalled: 0 };
  const serve = serveFiles(site);
  const server = createHost((request, response) => {
    if (!host.stalls.test(String(request.url))) return serve(request, response);
    response.writeHead(200, { "Cache-Control": "no-store", "Content-Type": "text/javascript" });
    response.write(" ", () => ++host.stalled);
  });
  t.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
  return host;
}

/** One player's line to a server. Files always get through, but the rooms' sockets can be cut. */
export class Line {
  /** The address of the page, by this line. */
  url = "";
  #isUp = true;
  /** @type {Set<Socket>} Both ends of each room's socket. */
  #ends = new Set();

  /**
   * @param {TestContext} t
   * @param {string} url
   */
  static async to(t, url) {
    const line = new Line();
    const address = new URL(url);
    const port = Number(address.port);
    /** @type {Socket[]} */
    const all = [];
    const relay = createServer((near) => {
      const far = connect(port, "127.0.0.1");
      all.push(near, far);
      line.#join(near, far);
    });
    t.after(() => {
      relay.close();
      for (const socket of all) socket.destroy();
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    address.port = String(/** @type {AddressInfo} */ (relay.address()).port);
    line.url = address.href;
    return line;
  }

  /** Closes the sockets, and each new one until `mend`. */
  cut() {
    this.#isUp = false;
    for (const end of this.#ends) end.destroy();
  }

  /** Leaves the sockets open but loses all that they carry, and closes each new one. */
  silence() {
    this.#isUp = false;
    for (const end of this.#ends) end.unpipe().resume();
  }

  mend() {
    this.#isUp = true;
  }

  /**
   * @param {Socket} near
   * @param {Socket} far
   */
  #join(near, far) {
    for (const end of [near, far]) end.on("error", () => end.destroy());
    near.on("data", (data) => {
      if (!data.toString("latin1").startsWith("GET /rooms")) return;
      if (this.#isUp) this.#ends.add(near).add(far);
      else for (const end of [near, far]) end.destroy();
    });
    near.pipe(far).pipe(near);
  }
}
