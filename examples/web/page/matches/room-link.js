// The connection to the room server, which mends itself.

import { leavingCode, socketPath } from "../protocol.js";

/** @import { Reply, Request } from "../protocol.js" */

/** In milliseconds. */
const timing = { firstRetry: 300, longestRetry: 4000, answer: 6000, quiet: 10_000 };

export class RoomLink {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = timing.firstRetry;
  /** The one thing awaited: an answer, the time to ask for one, or the time to connect again. */
  #timer = 0;
  #listening = new AbortController();
  #client;

  /**
   * @param {object} client
   * @param {() => Request} client.greeting The first message of each connection.
   * @param {(reply: Reply) => void} client.receive
   * @param {() => void} client.lost Called again for each attempt that fails.
   */
  constructor(client) {
    this.#client = client;
    const { signal } = this.#listening;
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    this.#connect();
  }

  /** @param {Request} request */
  send(request) {
    this.#socket?.send(JSON.stringify(request));
    this.#after(timing.answer, () => this.#lose());
  }

  /** For good. With `isLeaving`, the other player is told that this one chose to go. */
  close(isLeaving = false) {
    this.#listening.abort();
    this.#hangUp(isLeaving ? leavingCode : undefined);
  }

  /** @param {number} [code] */
  #hangUp(code) {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(code);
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
      this.#after(timing.quiet, () => this.#check());
      this.#client.receive(JSON.parse(data));
    };
  }

  /** A connection can die without a word, as when a phone changes networks. */
  #check() {
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState !== WebSocket.CONNECTING) this.send({ type: "sync" });
  }

  #lose() {
    this.#hangUp();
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
