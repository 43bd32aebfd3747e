// A game against a friend. The server referees it, and this shows and keeps what it last sent.

import { isBlank, readKept, rulesOf } from "../games/records.js";
import { discard, findGame, keep, lastGame, newGame } from "../games/shelf.js";
import { Game, opponent } from "../package/index.js";
import { roomNotice, roomWords } from "../view/room-wording.js";
import { putRoomInAddress } from "./address.js";
import { stillScene } from "./match.js";
import { RoomLink } from "./room-link.js";
import * as seats from "./seats.js";

/** @import { Settings } from "../games/shelf.js" */
/** @import { Color, Format } from "../package/index.js" */
/** @import { Move, Refusal, Reply, State } from "../protocol.js" */
/** @import { Match, Offer, Page } from "./match.js" */

/**
 * All that is known of the room.
 * @typedef {object} Standing
 * @property {"connecting" | "seated" | "lost" | "refused"} connection
 * @property {Refusal | null} refusal Why the server will not have this page.
 * @property {State | null} state The last that came.
 * @property {Move | {type: "rematch"} | null} pending Asked for, and not yet seen to be done.
 * @property {boolean} hasGame Whether there is a game to lose.
 */

/** @implements {Match} */
export class RoomMatch {
  /** @type {Standing} */
  #standing = {
    connection: "connecting",
    refusal: null,
    state: null,
    pending: null,
    hasGame: false,
  };
  /** @type {Color | null} */
  #you = null;
  /** The room's code. Empty until a new room has been made. */
  id;
  #settings;
  #page;
  #game;
  #link;

  /**
   * @param {Page} page
   * @param {string | Settings} room The code of one to join, or the settings for a new one.
   */
  constructor(page, room) {
    const isNew = typeof room !== "string";
    this.#page = page;
    this.id = isNew ? "" : room;
    this.#settings = isNew ? room : lastGame().settings;
    this.#game = new Game({ ...(isNew ? rulesOf(room) : {}), start: "open" });
    this.#recall();
    this.#link = this.#connect();
    this.#present();
  }

  /** @param {number} square */
  play(square) {
    this.#ask({ type: "move", square, ply: this.#game.history.length });
  }

  playAgain() {
    this.#ask({ type: "rematch" });
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  end() {
    this.#link.close(true);
  }

  /** Takes the room's game from the shelf, where another tab may have put a later one. */
  #recall() {
    const kept = findGame(this.id);
    const game = kept && readKept(kept);
    if (!game) return;
    if (game.save() !== this.#game.save()) this.#standing.pending = null;
    this.#game = game;
    this.#you = this.#acrossSeats(kept.settings.color);
    this.#standing.hasGame ||= !isBlank(game);
  }

  #connect() {
    return new RoomLink({
      greeting: () => {
        const key = seats.keyTo(this.id);
        if (this.id) return { type: "join", key, code: this.id };
        const { start, color } = this.#settings;
        return { type: "create", key, ...rulesOf(this.#settings), start, color };
      },
      receive: (reply) => this.#receive(reply),
      lost: () => this.#update({ connection: "lost" }),
    });
  }

  #rejoin() {
    this.#link.close();
    this.#link = this.#connect();
    this.#update({ connection: "connecting", refusal: null });
  }

  /** @param {NonNullable<Standing["pending"]>} request */
  #ask(request) {
    this.#link.send(request);
    this.#update({ pending: request });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "state") return this.#accept(reply);
    // The server hangs up after this one, and the link tries again.
    if (reply.cause === "rate") return;
    if (reply.cause === "illegal" && this.#standing.connection === "seated") {
      this.#standing.pending = null;
      return this.#present(reply.message);
    }
    this.#link.close();
    this.#update({ connection: "refused", refusal: reply });
    const isClosed = reply.cause === "unknown" || reply.cause === "idle";
    if (isClosed && !this.#standing.hasGame) discard(this.id);
  }

  /** @param {State} state */
  #accept(state) {
    const { connection, pending } = this.#standing;
    this.#game = Game.parse(state.record);
    const plies = this.#game.history.length;
    // A rematch takes the room's place on the shelf, so the game before it needs another.
    const kept = findGame(this.id);
    const wasOver = kept !== null && readKept(kept)?.turn === null;
    if (wasOver && this.#game.turn !== null) keep(newGame(kept.settings, kept.record));
    if (!this.id) seats.noteRoomMadeHere(state.code);
    this.id = state.code;
    this.#you = state.color;
    const hasBegun = state.friend !== "awaited";
    keep({ ...newGame(this.#keptSettings(), state.record), id: this.id });
    putRoomInAddress(this.id);

    const isUndone =
      pending?.type === "move"
        ? pending.ply === plies
        : this.#game.turn === null && !state.rematch.includes(state.color);
    if (pending && isUndone && connection !== "seated") this.#link.send(pending);
    const stillPending = isUndone ? pending : null;
    this.#update({ connection: "seated", state, pending: stillPending, hasGame: hasBegun });
  }

  /**
   * The shelf has the color of the browser's own seat. This converts to or from this tab's.
   * @param {Color} color
   */
  #acrossSeats(color) {
    return seats.isInFriendsSeat(this.id) ? opponent(color) : color;
  }

  /** @returns {Settings} */
  #keptSettings() {
    return { ...this.#settings, mode: "room", color: this.#acrossSeats(this.#you ?? "black") };
  }

  /** @param {Settings["mode"]} mode */
  #goOnHere(mode) {
    this.#recall();
    const { pending } = this.#standing;
    if (pending?.type === "move") this.#game.play(pending.square);
    const settings = { ...this.#settings, mode, color: this.#you ?? "black" };
    this.#page.playHere(newGame(settings, this.#game.save()));
  }

  /** @returns {Offer[]} */
  #offers() {
    const { connection, refusal, state, hasGame } = this.#standing;
    if (refusal?.cause === "replaced") {
      return [{ label: "Play in this tab", accept: () => this.#rejoin() }];
    }
    const isCutOff = connection === "lost" || connection === "refused";
    if (isCutOff && (!hasGame || this.#game.turn === null)) {
      return [{ label: "Back to your own game", accept: () => this.#page.playHere(lastGame()) }];
    }
    if (!isCutOff && state && this.#mayTakeFriendsSeat(state)) {
      const accept = () => {
        seats.takeFriendsSeat(this.id);
        this.#rejoin();
      };
      return connection === "seated" ? [{ label: "Take the friend's seat", accept }] : [];
    }
    if (this.#game.turn === null || !(isCutOff || state?.friend === "away")) return [];
    return [
      { label: "Go on here", accept: () => this.#goOnHere("screen") },
      { label: "Play the computer", accept: () => this.#goOnHere("computer") },
    ];
  }

  /** @param {State} state */
  #mayTakeFriendsSeat({ friend, code }) {
    if (seats.isRoomMadeHere(code) || seats.isInFriendsSeat(code)) return false;
    return friend === "awaited" || (friend === "away" && seats.ownsFriendsSeat(code));
  }

  /** @param {Partial<Standing>} change */
  #update(change) {
    Object.assign(this.#standing, change);
    if (this.#standing.connection !== "seated") this.#recall();
    this.#present();
  }

  #present(complaint = "") {
    const { connection, state, pending } = this.#standing;
    const position = this.#game.position();
    const [interruption, note] = roomWords(this.#standing, position);
    const isAlone = connection === "seated" && state?.friend === "awaited";
    const isLive = connection === "seated" && !isAlone && !pending;
    const hasAsked = state?.rematch.includes(state.color);
    this.#page.show({
      ...stillScene(position),
      title: "Online room",
      you: this.#you,
      rival: "Friend",
      interruption,
      note: complaint || note,
      notice: roomNotice(this.#standing, position),
      exit: "Leave room",
      offers: this.#offers(),
      link: isAlone ? location.href : "",
      isBusy: !isLive && connection !== "refused",
      canPlay: isLive && position.turn === this.#you,
      canPlayAgain: isLive && position.turn === null && !hasAsked,
      canReview: position.turn === null,
    });
  }
}
