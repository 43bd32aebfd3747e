// The C interface's reversi_game.

/** @import { Library } from "./library.js" */
/** @typedef {"black" | "white"} Color */
/** @typedef {"fixed" | "open"} Start */
/** @typedef {(typeof formats)[number]} Format */
/**
 * All that is shown of a game. A square is row x size + column.
 * @typedef {object} Position
 * @property {number} size
 * @property {(Color | null)[]} cells
 * @property {Color | null} turn Null when the game is over.
 * @property {number[]} legal
 * @property {number[]} history The moves so far, `pass` among them.
 * @property {Record<Color, number>} counts
 */

// In the order of the C constants.
const colors = /** @type {const} */ ([null, "black", "white"]);
const starts = /** @type {const} */ (["fixed", "open"]);
const formats = /** @type {const} */ (["saved", "transcript", "board", "ggf", "pgn", "sgf"]);

export const pass = -1;

/** @param {Color} color */
export const opponent = (color) => (color === "black" ? "white" : "black");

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

/** Failures are thrown as ReversiError, and change nothing. */
export class Game {
  #library;
  /** The C handle. */
  handle;

  /**
   * @param {Library} library
   * @param {number} size
   * @param {Start} start
   */
  constructor(library, size = 8, start = "fixed") {
    this.#library = library;
    this.handle = library.handle("reversi_game_create", size, starts.indexOf(start));
  }

  /** The module's memory is not collected, so every game must end with this. */
  destroy() {
    this.#library.c.reversi_game_destroy(this.handle);
    this.handle = 0;
  }

  get size() {
    return this.#library.c.reversi_game_size(this.handle);
  }

  get turn() {
    return colors[this.#library.c.reversi_game_turn(this.handle)];
  }

  get legal() {
    return this.#library.list("reversi_game_legal_moves", this.handle);
  }

  get history() {
    return this.#library.list("reversi_game_history", this.handle);
  }

  /** @returns {Position} */
  position() {
    const { c } = this.#library;
    const { size, turn, legal, history, handle } = this;
    const cells = Array.from({ length: size ** 2 }, (_, i) => colors[c.reversi_game_at(handle, i)]);
    const count = (/** @type {Color} */ color) =>
      c.reversi_game_count(handle, colors.indexOf(color));
    const counts = { black: count("black"), white: count("white") };
    return { size, cells, turn, legal, history, counts };
  }

  /**
   * Plays a move, and the pass that it may force.
   * @param {number} square
   */
  play(square) {
    this.#library.call("reversi_game_play", this.handle, square);
  }

  /**
   * Takes back the last disc of one color or of either, and says whether there was one.
   * @param {Color | null} color
   */
  undo(color = null) {
    return this.#library.c.reversi_game_undo(this.handle, colors.indexOf(color)) === 1;
  }

  /**
   * @param {string} record In any format.
   * @param {number} size For a transcript that does not state it; 0 means 8.
   */
  load(record, size = 0) {
    const library = this.#library;
    const bytes = new TextEncoder().encode(record);
    library.borrow(bytes.length, (text) => {
      library.bytes(text, bytes.length).set(bytes);
      library.call("reversi_game_load", this.handle, text, bytes.length, size);
    });
  }

  /** @param {Format} format */
  save(format = "saved") {
    const library = this.#library;
    // Several times the longest game on the largest board, in any format.
    const capacity = 16_384;
    const constant = formats.indexOf(format);
    return library.borrow(4 + capacity, (length) => {
      const text = length + 4;
      library.call("reversi_game_save", this.handle, constant, text, capacity, length);
      const bytes = library.bytes(text, library.integers(length, 1)[0]);
      return new TextDecoder().decode(bytes).trimEnd();
    });
  }
}
