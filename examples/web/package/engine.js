// The computer opponent and the coach. They think in a worker, so every answer is a promise.

import { checkOptions, constantOf, discs, whole } from "./errors.js";
import { Game, handleOf } from "./game.js";
import { asset, loaded } from "./loading.js";
import { ask, prepareThinker } from "./thinkers.js";
import { levels, scorings } from "./types.js";

/** @import { Question, Setup } from "./answers.js" */
/** @import { EngineOptions, Limits, ReviewLimits } from "./types.js" */
/** @import { Rating, Review, SearchResult } from "./types.js" */

/**
 * @typedef {object} Puzzle
 * @property {Game} game It begins at the position to solve.
 * @property {Rating} solution The one move that wins, and its exact margin.
 */

const largest = Number.MAX_SAFE_INTEGER;

const weightFiles = /** @type {const} */ ([
  [6, "weights-6x6.bin"],
  [8, "weights-8x8.bin"],
  [10, "weights-10x10.bin"],
]);

const limitNames = /** @type {const} */ (["depth", "nodes", "milliseconds", "signal"]);

let lastId = 0;

/**
 * The weights for a size, and those for 8x8, with which every engine begins.
 * @param {number} size
 */
async function weightsFor(size) {
  const needed = [...weightFiles].filter(([each]) => each === 8 || each === size);
  const files = await Promise.all(needed.map(([, name]) => asset(name)));
  return new Map(needed.map(([each], i) => [each, files[i]]));
}

/**
 * @param {string} what
 * @param {unknown} value It may be left out.
 * @param {number} [most]
 */
const optional = (what, value, most) =>
  value === undefined ? undefined : whole(what, value, 0, most);

/** @param {Limits} limits */
function limitValues(limits) {
  const { depth, nodes, milliseconds } = checkOptions(limits, ...limitNames);
  // What is left of a clock is seldom a whole number.
  const time = typeof milliseconds === "number" ? Math.ceil(milliseconds) : milliseconds;
  return [
    optional("depth", depth),
    optional("nodes", nodes, largest),
    optional("milliseconds", time),
  ];
}

const bounds = () => loaded().library.bounds;

/** An engine is cheap to make and needs no closing. Each call takes the game as it is just then. */
export class Engine {
  /** @type {Setup} */
  #setup;
  #book;

  /** @param {EngineOptions} options */
  constructor(options = {}) {
    checkOptions(options, "level", "strength", "book", "seed", "variety", "scoring");
    const { level, strength, book = false, seed = 0, variety, scoring } = options;
    if (level !== undefined && strength !== undefined) {
      throw new TypeError("an engine has a level or a strength, not both");
    }
    if (typeof book !== "boolean" && !(book instanceof Uint8Array)) {
      throw new TypeError("book must be true, false or a Uint8Array");
    }
    this.#setup = {
      id: ++lastId,
      level: constantOf("level", level ?? "full", levels),
      strength:
        strength === undefined ? undefined : whole("strength", strength, 0, bounds().strength),
      scoring: constantOf("scoring", scoring ?? "discs", scorings),
      seed: whole("seed", seed, 0, largest),
      variety: variety === undefined ? 0 : discs("variety", variety, 0, bounds().variety),
    };
    this.#book = book;
  }

  /**
   * Fetches all that it needs to play on a board of this size. Otherwise its first call does.
   * @param {number} size
   */
  async prepare(size = 8) {
    new Game({ size }); // Refuses a size that the library does not have.
    const book = this.#playsFromBook && this.#bookFor(size);
    await Promise.all([weightsFor(size), book, prepareThinker()]);
  }

  /**
   * Chooses a move, and does not play it. Rejects for a game that is over.
   * @param {Game} game
   * @param {Limits} limits
   */
  async search(game, limits = {}) {
    const answer = this.#ask("search", game, limitValues(limits), limits.signal);
    return /** @type {SearchResult} */ (await answer);
  }

  /**
   * Rates every legal move, best first, with the level's work and none of its mistakes.
   * @param {Game} game
   * @param {Limits} limits
   */
  async analyze(game, limits = {}) {
    const answer = this.#ask("analyze", game, limitValues(limits), limits.signal);
    return /** @type {SearchResult[]} */ (await answer);
  }

  /**
   * The moves that its book rates, best first. There are none outside the book.
   * @param {Game} game
   */
  async bookMoves(game) {
    return /** @type {SearchResult[]} */ (await this.#ask("bookMoves", game, []));
  }

  /**
   * Grades each move of a game, and says what was wrong with the bad ones.
   * @param {Game} game
   * @param {ReviewLimits} limits For each move. Without `milliseconds`, a review never varies.
   */
  async review(game, limits = {}) {
    const { solveFrom, ...others } = checkOptions(limits, ...limitNames, "solveFrom");
    const values = [...limitValues(others), optional("solveFrom", solveFrom)];
    return /** @type {Review} */ (await this.#ask("review", game, values, limits.signal));
  }

  /**
   * An endgame from a plausible game, in which exactly one move wins.
   * @param {object} options
   * @param {number} [options.size] 8 by default.
   * @param {number} [options.empties] From 2 to 20; 10 by default.
   * @param {number} [options.seed] Each gives its own puzzle. By default it is the engine's.
   * @param {AbortSignal} [options.signal]
   * @returns {Promise<Puzzle>}
   */
  async puzzle(options = {}) {
    checkOptions(options, "size", "empties", "seed", "signal");
    const { size, empties = 10, seed = this.#setup.seed, signal } = options;
    const values = [whole("empties", empties), whole("seed", seed, 0, largest)];
    const answer = await this.#ask("puzzle", new Game({ size }), values, signal);
    const { record, solution } = /** @type {{record: string, solution: Rating}} */ (answer);
    return { game: Game.parse(record), solution };
  }

  get #playsFromBook() {
    const { level, strength } = this.#setup;
    return loaded().library.c.plays_from_book(level, strength) === 1;
  }

  /** @param {number} size */
  #bookFor(size) {
    if (typeof this.#book !== "boolean") return this.#book;
    return this.#book && size === 8 ? asset("book-8x8.bin") : undefined;
  }

  /**
   * @param {Question["task"]} task
   * @param {Game} game
   * @param {Question["values"]} values
   * @param {AbortSignal} [signal]
   */
  #ask(task, game, values, signal) {
    if (!(game instanceof Game)) throw new TypeError(`${task} needs a Game`);
    const { size } = game;
    const snapshot = handleOf(game).snapshot();
    const needsBook = task === "bookMoves" || (task === "search" && this.#playsFromBook);
    return ask(async () => {
      const wanted = needsBook ? this.#bookFor(size) : undefined;
      const [weights, book] = await Promise.all([weightsFor(size), wanted]);
      return { task, setup: this.#setup, game: snapshot, values, weights, book };
    }, signal);
  }
}
