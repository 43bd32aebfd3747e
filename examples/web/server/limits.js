/** What the server allows. README.md states the same values. */
export const defaultLimits = {
  messageBytes: 1024,
  /** A connection may send `messageBurst` at once, and `messagesPerSecond` in the long run. */
  messagesPerSecond: 10,
  messageBurst: 100,
  rooms: 1000,
  connections: 2500,
  /** A room closes after this long with no move and no arrival. */
  idleMilliseconds: 30 * 60_000,
  /** A connection has this long to take a seat, and to answer each ping. */
  silenceMilliseconds: 30_000,
  /** A connection that leaves this much unread is dropped. */
  backlogBytes: 256 * 1024,
};

/** @typedef {typeof defaultLimits} Limits */

/** A token bucket. */
export class Allowance {
  #limits;
  #left;
  #since = performance.now();

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
    this.#left = limits.messageBurst;
  }

  /** Pays for one message, if it can. */
  spend() {
    const now = performance.now();
    const earned = ((now - this.#since) / 1000) * this.#limits.messagesPerSecond;
    this.#since = now;
    this.#left = Math.min(this.#left + earned, this.#limits.messageBurst) - 1;
    return this.#left >= 0;
  }
}
