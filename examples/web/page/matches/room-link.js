// The connection to the room server, which mends itself.

import { socketPath } from "../protocol.js";

/** @import { Reply, Request } from "../protocol.js" */

/** In milliseconds. */
const timing = { firstRetry: 300, longestRetry: 8000, answer: 8000, quiet: 20_000 };

export class RoomLink {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = timing.firstRetry;
  /** The one thing awaited: an answer, the time to ask for one, or the time to connect again. */
  #timer = 0;
  #client;

  /**
   * @param {object} client
   * @param {() => Request} client.greeting The first message of each connection.
   * @param {(reply: Reply) => void} client.receive
   * @param {() => void} client.lost
   */
  constructor(client) {
    this.#client = client;
    this.#connect();
  }

  /** @param {Request} request */
  send(request) {
    this.#socket?.send(JSON.stringify(request));
    this.#after(timing.answer, () => this.#lose());
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    const url = new URL(socketPath, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    this.#after(timing.answer, () => this.#lose());
    socket.onopen = () => this.send(this.#client.greeting());
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#retry = timing.firstRetry;
      // A connection can die without a word, as when a phone changes networks.
      this.#after(timing.quiet, () => this.send({ type: "sync" }));
      this.#client.receive(JSON.parse(data));
    };
  }

  #lose() {
    this.close();
    this.#after(this.#retry, () => this.#connect());
    this.#retry = Math.min(2 * this.#retry, timing.longestRetry);
    this.#client.lost();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }
}
