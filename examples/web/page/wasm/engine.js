// The C interface's reversi_engine.

/** @import { Game } from "./game.js" */
/** @import { Library } from "./library.js" */
/** @typedef {(typeof levels)[number]} Level */
/** @typedef {{depth?: number, nodes?: number, milliseconds?: number}} Limits */
/**
 * @typedef {object} Rating
 * @property {number} square
 * @property {(typeof kinds)[number]} kind
 * @property {number} discs The expected margin of the side to move; 0 for a bare win or loss.
 * @property {number} nodes Of the whole search.
 */

// In the order of the C constants.
const levels = /** @type {const} */ (["full", "easy", "medium", "hard", "expert"]);
const kinds = /** @type {const} */ (["estimate", "exact", "win", "loss"]);

// The C structs, as 32-bit words. The upper half of a 64-bit member is always 0 here.
const optionWords = 10;
const limitWords = 6;
const resultWords = 8;

export class Engine {
  #library;
  #handle;

  /**
   * @param {Library} library
   * @param {{level?: Level, seed?: number, variety?: number}} options The seed has 32 bits.
   */
  constructor(library, { level = "full", seed = 0, variety = 0 } = {}) {
    this.#library = library;
    this.#handle = library.borrow(4 * optionWords, (options) => {
      const words = [4 * optionWords, levels.indexOf(level), 0, 0, seed, 0, 0, 0, variety, 0];
      library.integers(options, optionWords).set(words);
      return library.handle("reversi_engine_create", options);
    });
  }

  destroy() {
    this.#library.c.reversi_engine_destroy(this.#handle);
    this.#handle = 0;
  }

  /**
   * Gets ready for a board, so that a search on it need not do so within its time.
   * @param {number} size
   */
  prepare(size) {
    this.#library.call("reversi_engine_prepare", this.#handle, size);
  }

  /** @param {Level} level */
  setLevel(level) {
    this.#library.call("reversi_engine_set_level", this.#handle, levels.indexOf(level));
  }

  /**
   * @param {Game} game One that is not over.
   * @param {Limits} limits
   */
  search(game, limits = {}) {
    return this.#rate(limits, 1, (within, results) => {
      this.#library.call("reversi_engine_search", this.#handle, game.handle, within, results);
      return 1;
    })[0];
  }

  /**
   * Rates every legal move, best first.
   * @param {Game} game One that is not over.
   * @param {Limits} limits
   */
  analyze(game, limits = {}) {
    const library = this.#library;
    const capacity = game.legal.length;
    return this.#rate(limits, capacity, (within, results) =>
      library.borrow(4, (count) => {
        const values = [this.#handle, game.handle, within, results, capacity, count];
        library.call("reversi_engine_analyze", ...values);
        return library.integers(count, 1)[0];
      }),
    );
  }

  /**
   * @param {Limits} limits
   * @param {number} capacity
   * @param {(limits: number, results: number) => number} fill Says how many results it wrote.
   * @returns {Rating[]}
   */
  #rate({ depth = 0, nodes = 0, milliseconds = 0 }, capacity, fill) {
    const library = this.#library;
    return library.borrow(4 * (limitWords + capacity * resultWords), (limits) => {
      const results = limits + 4 * limitWords;
      const given = [4 * limitWords, depth, nodes, 0, 1000 * milliseconds, 0];
      library.integers(limits, limitWords).set(given);
      library.integers(results, 1)[0] = 4 * resultWords;
      return Array.from({ length: fill(limits, results) }, (_, i) => {
        const words = library.integers(results + 4 * resultWords * i, resultWords);
        return { square: words[1], kind: kinds[words[2]], discs: words[3] / 100, nodes: words[6] };
      });
    });
  }
}
