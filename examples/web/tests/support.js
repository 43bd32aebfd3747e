// What the tests and the benchmark share: where the site is, and a client of the room server.

import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { WebSocket } from "ws";
import { socketPath } from "../page/protocol.js";

/** @import { Refusal, Reply, State } from "../page/protocol.js" */

/** The built site's folder, which `check` names. */
export const site = process.env.REVERSI_SITE ?? "";

/** After these, black has no move. */
export const movesBeforePass = ["f5", "f6", "d3", "g5", "h5", "h4", "f7", "h6"];

/** The shortest game, which black wins 13-0. */
export const wipeOut = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

/** A whole game between beginners. Move 12, white's g7, gives up the corner h8. */
export const beginnersGame =
  "f5f4f3f6d6g4e3d7c3g5f7g7h5d3e6g8e7h4f8e2g3g6h8e8c8d8h3d2c7c6" +
  "c4b6a6f2f1c2b8a8h6h7d1e1c1c5b5a4a5b4b2a2a3a1b1a7b3h2g2h1g1b7";

/** A game that black resigned, as the library writes it. */
export const annotatedGame = `[Event "Club"]
[Date "2026"]
[Black "Ann"]
[White "Bob"]
[Result "0-1"]
[Termination "resignation"]
[Round "3"]
{Close}
1. F5 {[%score +1] Usual} D6 {Sharp}
0-1

`;

export function newIdentity() {
  return { key: randomBytes(16).toString("hex") };
}

export class Client {
  #inbox;

  /**
   * @param {string} url The page's.
   * @param {WebSocket.ClientOptions} options
   */
  static async connect(url, options = {}) {
    const client = new Client(new WebSocket(url.replace("http", "ws") + socketPath, options));
    await once(client.socket, "open");
    return client;
  }

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.socket = socket;
    this.#inbox = on(socket, "message");
    /** @type {Promise<number>} The code that the socket closes with. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
  }

  /** @param {unknown} request */
  send(request) {
    this.socket.send(JSON.stringify(request));
    return this;
  }

  /** @returns {Promise<Reply>} */
  async reply() {
    const next = await Promise.race([this.#inbox.next(), this.closed]);
    if (typeof next === "number") throw new Error(`the connection closed with code ${next}`);
    return JSON.parse(String(next.value[0]));
  }

  /** @returns {Promise<State>} The next reply, which must be a state. */
  async state() {
    const reply = await this.reply();
    if (reply.type !== "state") throw new Error(`refused: ${reply.message}`);
    return reply;
  }

  /** @returns {Promise<Refusal>} The next reply, which must be an error. */
  async refusal() {
    const reply = await this.reply();
    if (reply.type !== "error") throw new Error(`not refused: ${JSON.stringify(reply)}`);
    return reply;
  }
}

/**
 * A friend who needs no browser.
 * @param {string} link
 */
export async function joinByLink(link) {
  const [url, code] = link.split("#room=");
  const friend = (await Client.connect(url)).send({ type: "join", ...newIdentity(), code });
  await friend.state();
  return friend;
}
