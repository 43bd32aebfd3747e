// One client's socket: its limits, and the passing of its requests to its room.

import { leavingCode } from "../page/protocol.js";
import { Allowance } from "./limits.js";
import { parseRequest, Refused } from "./requests.js";

/** @import { WebSocket } from "ws" */
/** @import { Reply, Request } from "../page/protocol.js" */
/** @import { Limits } from "./limits.js" */
/** @import { Lobby } from "./lobby.js" */
/** @import { Room } from "./room.js" */

const closeCodes = { policyViolation: 1008, internalError: 1011 };

let opened = 0;

export class Connection {
  /** Greater for a connection that was opened later. */
  serial = ++opened;
  /** @type {Room | null} */
  #room = null;
  #hasAnswered = true;
  #socket;
  #lobby;
  #limits;
  #allowance;

  /**
   * @param {WebSocket} socket
   * @param {Lobby} lobby
   * @param {Limits} limits
   */
  constructor(socket, lobby, limits) {
    this.#socket = socket;
    this.#lobby = lobby;
    this.#limits = limits;
    this.#allowance = new Allowance(limits);

    const heartbeat = setInterval(() => this.#checkPulse(), limits.silenceMilliseconds);
    socket.on("message", (data, isBinary) => {
      if (this.#admit()) this.#receive(isBinary ? "" : data.toString());
    });
    socket.on("ping", () => this.#admit());
    socket.on("pong", () => (this.#hasAnswered = this.#admit()));
    // A broken or oversized frame. The socket is already closing, with the code for it.
    socket.on("error", () => this.#room?.leave(this));
    socket.on("close", (code) => {
      clearInterval(heartbeat);
      this.#room?.leave(this, code === leavingCode);
    });
  }

  /** @param {Reply} reply */
  send(reply) {
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(reply));
  }

  /**
   * Says why, and hangs up.
   * @param {Refused} why
   */
  dismiss(why) {
    this.#refuse(why);
    this.#socket.close(closeCodes.policyViolation, why.cause);
    this.#room?.leave(this);
    this.#room = null;
  }

  /** @param {Refused} why */
  #refuse({ cause, message }) {
    this.send({ type: "error", cause, message });
  }

  /** Whether to heed a frame that has come. */
  #admit() {
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    if (this.#allowance.spend()) return true;
    this.dismiss(new Refused("rate", "Too many messages were sent."));
    return false;
  }

  #checkPulse() {
    if (!this.#hasAnswered || this.#socket.readyState !== this.#socket.OPEN) {
      this.#socket.terminate();
    } else if (!this.#room) {
      this.dismiss(new Refused("idle", "No room was created or joined."));
    } else {
      this.#hasAnswered = false;
      this.#socket.ping();
    }
  }

  /** @param {string} message */
  #receive(message) {
    try {
      this.#serve(parseRequest(message));
    } catch (error) {
      if (error instanceof Refused) return this.#refuse(error);
      // A fault of ours costs one connection, and not every game.
      console.error(error);
      this.#socket.close(closeCodes.internalError);
    }
  }

  /** @param {Request} request */
  #serve(request) {
    if (request.type === "create" || request.type === "join") {
      if (this.#room) throw new Refused("illegal", "You are in a room already.");
      const room =
        request.type === "create" ? this.#lobby.create(request) : this.#lobby.find(request.code);
      room.join(this, request.key);
      this.#room = room;
    } else if (!this.#room) {
      throw new Refused("illegal", "Create or join a room first.");
    } else if (request.type === "move") {
      this.#room.move(this, request);
    } else {
      this.#room[request.type](this);
    }
  }
}
