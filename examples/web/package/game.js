// A game and its history. All that it knows, it asks the module.

import { bytesOf, checkOptions, constantOf, discs, whole } from "./errors.js";
import { GameHandle } from "./handle.js";
import { loaded } from "./loading.js";
import { colors, formats, goals, scoreKinds, scorings, shapes, starts } from "./types.js";

/** @import { Color, Format, GameOptions, Position, Rating, Rules, Scoring } from "./types.js" */

const letters = "abcdefghijklmnopqrstuvwxyz";

/** Stands in a history for a pass. */
export const pass = -1;

/**
 * @param {Color} color
 * @returns {Color}
 */
export const opponent = (color) => (color === "black" ? "white" : "black");

/**
 * Such as "f5", or "pass".
 * @param {number} move
 * @param {number} size
 */
export function moveName(move, size) {
  whole("size", size, 1, letters.length);
  whole("a move", move, pass, size ** 2 - 1);
  if (move === pass) return "pass";
  return letters[move % size] + (Math.floor(move / size) + 1);
}

/**
 * Who made a move of the history.
 * @param {Position} position
 * @param {number} ply
 * @returns {Color}
 */
export function moverOf({ history, cells, turn }, ply) {
  // The colors alternate. Count back from the next move or, in a finished game, from the last.
  const known = turn ? history.length : history.length - 1;
  const color = turn ?? /** @type {Color} */ (cells[history[known]]);
  return (known - ply) % 2 === 0 ? color : opponent(color);
}

/** @type {(game: Game) => GameHandle} For the package's other files. */
export let handleOf;

/** It makes every forced pass itself. A call that throws changes nothing. */
export class Game {
  #library = loaded().library;
  #handle = new GameHandle(this.#library);

  static {
    handleOf = (game) => game.#handle;
  }

  /** @param {GameOptions} options */
  constructor(options = {}) {
    checkOptions(options, "size", "start", "shape", "blocked", "goal", "handicap");
    const { size = 8, start = "fixed", shape = "square", goal = "most" } = options;
    const { blocked = [], handicap = 0 } = options;
    if (!Array.isArray(blocked)) throw new TypeError("blocked must be an array of squares");
    const nameOf = (/** @type {unknown} */ square) =>
      typeof square === "string"
        ? square
        : moveName(whole("a blocked square", square, 0, size ** 2 - 1), size);
    this.#handle.create(
      whole("size", size),
      constantOf("start", start, starts),
      constantOf("shape", shape, shapes),
      constantOf("goal", goal, goals),
      whole("handicap", handicap),
      Array.from(new Set(blocked), nameOf),
    );
  }

  /**
   * The one game in a record of any format, such as "f5d6c3".
   * @param {string | Uint8Array} record
   * @param {object} options
   * @param {number} [options.size] For moves that do not state their board; 8 by default.
   * @param {string | Uint8Array} [options.source] The record that the game first came from. Its
   *   names, result and notes are taken as far as they still hold.
   */
  static parse(record, options = {}) {
    const { size = 0, source } = checkOptions(options, "size", "source");
    const game = new Game();
    game.#handle.load(record, whole("size", size));
    if (source !== undefined) game.#handle.setSource(source);
    return game;
  }

  copy() {
    const copy = new Game();
    copy.#handle = new GameHandle(this.#library, this.#handle.snapshot());
    return copy;
  }

  get size() {
    return this.#library.c.reversi_game_size(this.#handle.game);
  }

  /** The name of its rules, such as "8x8" or "8x8 octagon, fewest discs". */
  get variant() {
    return this.#rules().variant;
  }

  /** The squares where nobody plays. */
  get blocked() {
    return this.#rules().blocked;
  }

  get goal() {
    return this.#rules().goal;
  }

  /**
   * Null for a draw, and until the game is over.
   * @returns {Color | null}
   */
  get winner() {
    const lead = this.turn === null ? this.margin() : 0;
    return lead === 0 ? null : lead > 0 ? "black" : "white";
  }

  /** Null when the game is over. */
  get turn() {
    return colors[this.#library.c.reversi_game_turn(this.#handle.game)];
  }

  /** The squares that the side to move may play. */
  get legal() {
    return this.#library.list("reversi_game_legal_moves", this.#handle.game);
  }

  /** The moves so far, `pass` among them. */
  get history() {
    return this.#library.list("reversi_game_history", this.#handle.game);
  }

  /** The moves that were taken back, in the order that `redo` would play them. */
  get undone() {
    return this.#library.list("undone_moves", this.#handle.game);
  }

  /** The last named opening that the game went through, such as "Tiger". */
  get opening() {
    const name = this.#library.c.reversi_game_opening(this.#handle.game);
    return name === 0 ? null : this.#library.text(name);
  }

  /**
   * All that a view needs, as plain data.
   * @returns {Position}
   */
  position() {
    const { c } = this.#library;
    const { size, turn, winner, legal, history, opening } = this;
    const { game } = this.#handle;
    const cells = Array.from({ length: size ** 2 }, (_, i) => colors[c.reversi_game_at(game, i)]);
    const count = (/** @type {Color} */ color) => c.reversi_game_count(game, colors.indexOf(color));
    const counts = { black: count("black"), white: count("white") };
    return { size, ...this.#rules(), cells, turn, winner, legal, history, counts, opening };
  }

  /**
   * Black's lead, scored as if the game ended here. Where the fewest win, fewer discs lead.
   * @param {Scoring} scoring
   */
  margin(scoring = "discs") {
    const rule = constantOf("scoring", scoring, scorings);
    return this.#library.c.reversi_game_margin(this.#handle.game, rule);
  }

  /**
   * The chance from 0 to 1, a draw counting half, that a side with this score wins from here.
   * @param {Pick<Rating, "kind" | "discs">} score As a search or a review gives it.
   */
  winChance(score) {
    const kind = constantOf("a score's kind", score?.kind, scoreKinds);
    const squares = this.size ** 2;
    const hundredths = Math.round(100 * discs("a score", score.discs, -squares, squares));
    return this.#library.c.reversi_win_chance(this.#handle.game, kind, hundredths);
  }

  /**
   * The discs that a move would flip; none if it is illegal.
   * @param {number | string} square
   */
  flips(square) {
    const index = this.#indexOf(square);
    return this.#library.list("reversi_game_flips", this.#handle.game, index);
  }

  /**
   * Plays a move, and the pass that it may force. The undone moves are forgotten.
   * @param {number | string} square Its number, or a name such as "f5".
   */
  play(square) {
    const index = this.#indexOf(square);
    this.#library.call("reversi_game_play", this.#handle.edit(), index);
  }

  /**
   * Takes back the last disc of one color or of either, and says whether there was one.
   * @param {Color | null} color
   */
  undo(color = null) {
    const side = constantOf("color", color, colors);
    return this.#library.c.reversi_game_undo(this.#handle.edit(), side) === 1;
  }

  /** Plays the first undone disc again, and says whether there was one. */
  redo() {
    return this.#library.c.redo(this.#handle.edit()) === 1;
  }

  /**
   * The default form is the one to store: `Game.parse` of every later release reads it.
   * @param {Format} format
   */
  save(format = "saved") {
    constantOf("format", format, formats);
    return format === "saved" ? this.#handle.save() : this.#handle.write(format).trimEnd();
  }

  /** The saved form, so that `JSON.stringify` keeps the game. */
  toJSON() {
    return this.save();
  }

  /** @returns {Rules} */
  #rules() {
    return this.#library.ask("describe_variant", this.#handle.game);
  }

  /** @param {number | string} square */
  #indexOf(square) {
    if (typeof square !== "string") return whole("a square", square, pass);
    const { size } = this;
    this.#library.giveTexts(bytesOf("a square", square));
    return this.#library.ask("find_square", size);
  }
}
