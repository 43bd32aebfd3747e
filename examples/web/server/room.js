// One room: two seats, and the game that the library referees.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { Game, opponent, ReversiError } from "../package/node.js";
import { Refused } from "./requests.js";

/** @import { Color } from "../package/node.js" */
/** @import { Create, Move, Reply } from "../page/protocol.js" */
/**
 * @typedef {{serial: number, send: (reply: Reply) => void, dismiss: (why: Refused) => void}} Player
 */
/**
 * @typedef {{
 *   key: string, color: Color, player: Player | null, hasLeft: boolean, wantsRematch: boolean
 * }} Seat
 */

export class Room {
  /** 128 random bits. */
  code = randomBytes(16).toString("base64url");
  lastActive = performance.now();
  /** @type {Seat[]} */
  #seats = [];
  #firstColor;
  #newGame;
  #game;

  /** @param {Create} options */
  constructor({ size, shape, goal, start, color }) {
    this.#firstColor = color;
    this.#newGame = () => new Game({ size, shape, goal, start });
    this.#game = this.#newGame();
  }

  /**
   * Gives a player the seat that was theirs, or else a free one.
   * @param {Player} player
   * @param {string} key
   */
  join(player, key) {
    const taken =
      this.#seats.find((seat) => timingSafeEqual(Buffer.from(seat.key), Buffer.from(key))) ??
      this.#addSeat(key);
    if (!taken) throw new Refused("full", "This room already has two players.");
    const previous = taken.player;
    const replaced = new Refused("replaced", "You have joined this room from another window.");
    // The network can hold a request back until its page has given it up, and has connected again.
    if (previous && previous.serial > player.serial) throw replaced;
    Object.assign(taken, { player, hasLeft: false });
    previous?.dismiss(replaced);
    this.#changed();
  }

  /**
   * The seat is kept, whether or not the player chose to go.
   * @param {Player} player
   */
  leave(player, isByChoice = false) {
    const seat = this.#seats.find((each) => each.player === player);
    if (!seat) return;
    seat.player = null;
    seat.hasLeft = isByChoice;
    this.#tellAll();
  }

  /**
   * @param {Player} player
   * @param {Move} move
   */
  move(player, { square, ply }) {
    const { turn } = this.#game;
    if (turn === null) throw new Refused("illegal", "The game is over.");
    if (this.#seats.length < 2) throw new Refused("illegal", "Your friend has not joined yet.");
    if (turn !== this.#seatOf(player).color) throw new Refused("illegal", "It is not your turn.");
    if (ply !== this.#game.history.length) {
      throw new Refused("illegal", "That move was meant for another position.");
    }
    try {
      this.#game.play(square);
    } catch (error) {
      if (!(error instanceof ReversiError)) throw error;
      throw new Refused("illegal", `That move is illegal: ${error.message}.`);
    }
    this.#changed();
  }

  /**
   * Once both have asked, they change colors and begin again.
   * @param {Player} player
   */
  rematch(player) {
    if (this.#game.turn !== null) throw new Refused("illegal", "The game is not over.");
    this.#seatOf(player).wantsRematch = true;
    if (this.#seats.every((seat) => seat.wantsRematch)) {
      this.#game = this.#newGame();
      for (const seat of this.#seats) {
        seat.color = opponent(seat.color);
        seat.wantsRematch = false;
      }
    }
    this.#changed();
  }

  /** @param {Player} player */
  sync(player) {
    this.#tell(this.#seatOf(player), this.#game.save());
  }

  /** @param {Refused} why */
  close(why) {
    for (const seat of this.#seats.splice(0)) seat.player?.dismiss(why);
  }

  /** @param {string} key */
  #addSeat(key) {
    if (this.#seats.length === 2) return undefined;
    const color = this.#seats.length === 0 ? this.#firstColor : opponent(this.#firstColor);
    this.#seats.push({ key, color, player: null, hasLeft: false, wantsRematch: false });
    return this.#seats.at(-1);
  }

  /** @param {Player} player */
  #seatOf(player) {
    const seat = this.#seats.find((each) => each.player === player);
    if (!seat) throw new Refused("illegal", "You have no seat in this room.");
    return seat;
  }

  #changed() {
    this.lastActive = performance.now();
    this.#tellAll();
  }

  #tellAll() {
    const record = this.#game.save();
    for (const seat of this.#seats) this.#tell(seat, record);
  }

  /**
   * @param {Seat} seat
   * @param {string} record
   */
  #tell(seat, record) {
    const other = this.#seats.find((each) => each !== seat);
    seat.player?.send({
      type: "state",
      code: this.code,
      color: seat.color,
      record,
      friend: !other ? "awaited" : other.player ? "present" : "away",
      hasFriendLeft: other?.hasLeft ?? false,
      rematch: this.#seats.filter((each) => each.wantsRematch).map((each) => each.color),
    });
  }
}
