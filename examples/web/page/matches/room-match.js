// A game against a friend. The server has the game, and this shows what it last sent.

import { recall, remember } from "../storage.js";
import { Game } from "../wasm/game.js";
import { RoomLink } from "./room-link.js";

/** @import { Reply, State } from "../protocol.js" */
/** @import { Area } from "../storage.js" */
/** @import { Format } from "../wasm/game.js" */
/** @import { Library } from "../wasm/library.js" */
/** @import { Match, Scene, Settings } from "./match.js" */

/**
 * @param {string} name
 * @param {Area} area
 */
function secret(name, area) {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((n) => (n % 16).toString(16));
  const value = recall(name, area)?.match(/^[0-9a-f]{32}$/)?.[0] ?? digits.join("");
  remember(name, value, area);
  return value;
}

/** The room that the page's address names. It is in the fragment, which no request carries. */
export function roomInAddress() {
  return location.hash.match(/^#room=([\w-]{1,64})/)?.[1] ?? null;
}

/** @param {string | null} code */
export function putRoomInAddress(code) {
  const url = new URL(location.href);
  url.hash = code ? `room=${code}` : "";
  history.replaceState(null, "", url);
}

/** @implements {Match} */
export class RoomMatch {
  /** @type {State | null} */
  #state = null;
  #isConnected = false;
  /** A move is on its way. */
  #isSending = false;
  #game;
  #link;
  #show;
  #quit;

  /**
   * @param {{library: Library, show: (scene: Scene) => void, quit: (why: string) => void}} page
   * @param {string | Settings} room The code of one to join, or the settings for a new one.
   */
  constructor({ library, show, quit }, room) {
    this.#show = show;
    this.#quit = quit;
    const isNew = typeof room !== "string";
    this.#game = new Game(library, isNew ? room.size : 8, isNew ? room.start : "open");
    const identity = { key: secret("key", "localStorage"), tab: secret("tab", "sessionStorage") };
    this.#link = new RoomLink({
      greeting: () => {
        const wanted = this.#state?.code ?? room;
        if (typeof wanted === "string") return { type: "join", ...identity, code: wanted };
        const { size, start, color } = wanted;
        return { type: "create", ...identity, size, start, color };
      },
      receive: (reply) => this.#receive(reply),
      lost: () => this.#lost(),
    });
    this.#present();
  }

  /** @param {number} square */
  play(square) {
    this.#link.send({ type: "move", square, ply: this.#game.history.length });
    this.#isSending = true;
    this.#present();
  }

  playAgain() {
    this.#link.send({ type: "rematch" });
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  end() {
    this.#link.close();
    this.#game.destroy();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#isSending = false;
    if (reply.type === "state") {
      this.#state = reply;
      this.#isConnected = true;
      this.#game.load(reply.record);
      putRoomInAddress(reply.code);
      this.#present();
    } else if (this.#isConnected && (reply.cause === "illegal" || reply.cause === "rate")) {
      this.#present(reply.message);
    } else {
      putRoomInAddress(null);
      this.#quit(reply.message);
    }
  }

  #lost() {
    this.#isConnected = false;
    if (this.#state) this.#present();
    else this.#quit("Rooms need the game's server, which did not answer.");
  }

  /** @returns {[interruption: string, note: string]} */
  #circumstances() {
    const state = this.#state;
    if (!state) return ["Connecting", "Looking for the room."];
    if (!this.#isConnected) return ["Reconnecting", "Your seat is kept for you."];
    if (state.friend === "awaited") return ["Waiting for a friend", "Send them this link."];
    if (state.friend === "away") return ["", "Your friend is offline. Their seat is kept."];
    if (state.rematch.includes(state.color)) return ["", "You have asked for another game."];
    return ["", state.rematch.length > 0 ? "Your friend asks for another." : ""];
  }

  #present(complaint = "") {
    const state = this.#state;
    const position = this.#game.position();
    const [interruption, note] = this.#circumstances();
    const you = state?.color ?? null;
    const isLive = interruption === "";
    const hasAsked = state?.rematch.includes(state.color);
    this.#show({
      position,
      title: "Online room",
      you,
      rival: "Friend",
      interruption,
      note: complaint || note,
      link: state?.friend === "awaited" ? location.href : "",
      hints: [],
      isRoom: true,
      isBusy: !isLive,
      canPlay: isLive && !this.#isSending && position.turn === you,
      canUndo: false,
      canHint: false,
      canPlayAgain: isLive && position.turn === null && !hasAsked,
    });
  }
}
