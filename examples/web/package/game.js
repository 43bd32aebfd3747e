// A game and its history. It is only a text, its saved form: the module is asked for all the rest.

import { constantOf, refuseOthers, whole } from "./errors.js";
import { loaded } from "./loading.js";
import { colors, formats, scorings, starts } from "./types.js";

/** @import { Color, Format, Position, Scoring, Start } from "./types.js" */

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
  whole("size", size, 4, 16);
  whole("a move", move, pass, size ** 2 - 1);
  if (move === pass) return "pass";
  const column = String.fromCharCode("a".charCodeAt(0) + (move % size));
  return column + (Math.floor(move / size) + 1);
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

/**
 * @param {string} record A game's saved form.
 * @param {Format} format
 * @param {Partial<Record<"black" | "white" | "event" | "date" | "comment", string>>} facts
 */
export function writeAs(record, format, facts = {}) {
  const { black = "", white = "", event = "", date = "", comment = "", ...others } = facts;
  refuseOthers(others);
  const { library } = loaded();
  const constant = constantOf("format", format, formats);
  library.giveTexts({ record, black, white, event, date, comment });
  library.call("write_file", constant);
  return library.takeTexts()[0];
}

/** It makes every forced pass itself. A call that throws changes nothing. */
export class Game {
  #library = loaded().library;
  #record;

  /**
   * @param {object} options
   * @param {number} [options.size] Any even number from 4 to 16; 8 by default.
   * @param {Start} [options.start] In the "open" start, the players fill the center themselves.
   */
  constructor(options = {}) {
    if (typeof options !== "object") throw new TypeError("Game takes options, such as {size: 6}");
    const { size = 8, start = "fixed", ...others } = options;
    refuseOthers(others);
    const rule = constantOf("start", start, starts);
    const game = this.#library.output("reversi_game_create", whole("size", size), rule);
    this.#record = this.#library.save(game);
    this.#library.c.reversi_game_destroy(game);
  }

  /**
   * The one game in a record of any format, such as "f5d6c3".
   * @param {string | Uint8Array} record
   * @param {object} options
   * @param {number} [options.size] For moves that do not state their board; 8 by default.
   */
  static parse(record, { size = 0, ...others } = {}) {
    refuseOthers(others);
    const game = new Game();
    game.#record = game.#library.save(game.#library.open(record, whole("size", size)));
    return game;
  }

  copy() {
    return Game.parse(this.#record);
  }

  get size() {
    return this.#library.c.reversi_game_size(this.#open());
  }

  /** Null when the game is over. */
  get turn() {
    return colors[this.#library.c.reversi_game_turn(this.#open())];
  }

  /** The squares that the side to move may play. */
  get legal() {
    return this.#library.list("reversi_game_legal_moves", this.#open());
  }

  /** The moves so far, `pass` among them. */
  get history() {
    return this.#library.list("reversi_game_history", this.#open());
  }

  /** The last named opening that the game went through, such as "Tiger". */
  get opening() {
    const name = this.#library.c.reversi_game_opening(this.#open());
    return name === 0 ? null : this.#library.text(name);
  }

  /**
   * All that a view needs, as plain data.
   * @returns {Position}
   */
  position() {
    const { c } = this.#library;
    const { size, turn, legal, history, opening } = this;
    const game = this.#open();
    const cells = Array.from({ length: size ** 2 }, (_, i) => colors[c.reversi_game_at(game, i)]);
    const count = (/** @type {Color} */ color) => c.reversi_game_count(game, colors.indexOf(color));
    const counts = { black: count("black"), white: count("white") };
    return { size, cells, turn, legal, history, counts, opening };
  }

  /**
   * Black's lead, scored as if the game ended here.
   * @param {Scoring} scoring
   */
  margin(scoring = "discs") {
    const rule = constantOf("scoring", scoring, scorings);
    return this.#library.c.reversi_game_margin(this.#open(), rule);
  }

  /**
   * The discs that a move would flip; none if it is illegal.
   * @param {number | string} square
   */
  flips(square) {
    const index = this.#indexOf(square);
    return this.#library.list("reversi_game_flips", this.#open(), index);
  }

  /**
   * Plays a move, and the pass that it may force.
   * @param {number | string} square Its number, or a name such as "f5".
   */
  play(square) {
    const index = this.#indexOf(square);
    this.#change((game) => this.#library.call("reversi_game_play", game, index));
  }

  /**
   * Takes back the last disc of one color or of either, and says whether there was one.
   * @param {Color | null} color
   */
  undo(color = null) {
    const side = constantOf("color", color, colors);
    const before = this.#record;
    this.#change((game) => this.#library.c.reversi_game_undo(game, side));
    return this.#record !== before;
  }

  /**
   * The default form is the one to store: `Game.parse` of every later release reads it.
   * @param {Format} format
   */
  save(format = "saved") {
    return format === "saved" ? this.#record : writeAs(this.#record, format).trimEnd();
  }

  /** The saved form, so that `JSON.stringify` keeps the game. */
  toJSON() {
    return this.#record;
  }

  #open() {
    return this.#library.open(this.#record);
  }

  /** @param {(game: number) => void} apply */
  #change(apply) {
    this.#record = this.#library.change(this.#record, apply);
  }

  /** @param {number | string} square */
  #indexOf(square) {
    if (typeof square !== "string") return whole("a square", square, pass);
    const { size } = this;
    this.#library.giveTexts({ square });
    return this.#library.output("find_square", size);
  }
}
