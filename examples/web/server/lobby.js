// All the rooms of a server.

import { Refused } from "./requests.js";
import { Room } from "./room.js";

/** @import { Create } from "../page/protocol.js" */
/** @import { Limits } from "./limits.js" */

export class Lobby {
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  #limits;

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @param {Create} options */
  create(options) {
    if (this.#rooms.size >= this.#limits.rooms) {
      throw new Refused("full", "The server has no free room. Try again later.");
    }
    const room = new Room(options);
    this.#rooms.set(room.code, room);
    return room;
  }

  /** @param {string} code */
  find(code) {
    const room = this.#rooms.get(code);
    if (!room) throw new Refused("unknown", "There is no such room. It may have closed.");
    return room;
  }

  closeIdleRooms() {
    for (const [code, room] of this.#rooms) {
      if (performance.now() - room.lastActive < this.#limits.idleMilliseconds) continue;
      this.#rooms.delete(code);
      room.close(new Refused("idle", "The room has closed, as nobody moved for a long time."));
    }
  }
}
