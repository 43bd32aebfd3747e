// The computer opponent and the coach. They think in a worker, so every answer is a promise.

import { checkOptions, constantOf, discs, fileOf, whole } from "./errors.js";
import { largest, optional, timeOf } from "./errors.js";
import { Game, handleOf } from "./game.js";
import { asset, loaded } from "./loading.js";
import { ask, prepareThinker } from "./thinkers.js";
import { levels, scorings } from "./types.js";

/** @import { Question, Setup } from "./answers.js" */
/** @import { Character, EngineOptions, GameOptions, Limits, Position } from "./types.js" */
/** @import { Rating, Review, ReviewLimits, SearchLimits, SearchResult } from "./types.js" */

/**
 * @typedef {object} PuzzleOptions
 * @property {number} [empties] From 2 to 20; 10 by default.
 * @property {number} [seed] Each gives its own puzzle. By default it is the engine's.
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} Puzzle
 * @property {Game} game It begins at the position to solve.
 * @property {Rating} solution The one move that wins, and its exact margin.
 */

/** The variants that have built-in weights. */
const weightFiles = /** @type {const} */ ([
  ["6x6", 6, "weights-6x6.bin"],
  ["8x8", 8, "weights-8x8.bin"],
  ["10x10", 10, "weights-10x10.bin"],
]);

const limitNames = /** @type {const} */ (["depth", "nodes", "milliseconds", "signal"]);

let lastId = 0;

/** @param {string[]} variants */
async function weightsFor(variants) {
  const needed = weightFiles.filter(([variant]) => variants.includes(variant));
  const files = await Promise.all(needed.map(([, , name]) => asset(name)));
  return new Map(needed.map(([, size], i) => [size, files[i]]));
}

/** @param {Limits} limits */
const limitValues = ({ depth, nodes, milliseconds }) => [
  optional("depth", depth),
  optional("nodes", nodes, largest),
  timeOf(milliseconds),
];

/** @param {Character} character */
function characterValues(character) {
  checkOptions(character, "greed", "edges", "carelessness");
  const { greed = 0, edges = 0, carelessness = 0 } = character;
  return [
    whole("greed", greed, -100, 100),
    whole("edges", edges, -100, 100),
    whole("carelessness", carelessness, 0, 100),
  ];
}

const optionNames = /** @type {const} */ ([
  "level",
  "strength",
  "book",
  "seed",
  "variety",
  "scoring",
  "character",
  "weights",
]);

const bounds = () => loaded().library.bounds;

/** An engine is cheap to make and needs no closing. Each call takes the game as it is just then. */
export class Engine {
  /** @type {Setup} */
  #setup;
  #book;

  /** @param {EngineOptions} options */
  constructor(options = {}) {
    checkOptions(options, ...optionNames);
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
      character: characterValues(options.character ?? {}),
      weights: fileOf("weights", options.weights),
    };
    this.#book = book;
  }

  /**
   * Fetches all that it needs to play on a board. Otherwise its first call does.
   * @param {number | Game | Position} board A number is the size of a plain game.
   */
  async prepare(board = 8) {
    const { variant } = typeof board === "object" ? board : new Game({ size: board });
    if (typeof variant !== "string") throw new TypeError("prepare needs a size or a Game");
    const book = this.#playsFromBook && this.#bookFor(variant);
    await Promise.all([this.#weightsFor("search", variant), book, prepareThinker()]);
  }

  /**
   * Chooses a move, and does not play it. Rejects for a game that is over.
   * @param {Game} game
   * @param {SearchLimits<SearchResult>} limits
   */
  async search(game, limits = {}) {
    return /** @type {SearchResult} */ (await this.#think("search", game, limits));
  }

  /**
   * Rates every legal move, best first, with the level's work and none of its mistakes.
   * @param {Game} game
   * @param {SearchLimits<SearchResult[]>} limits
   */
  async analyze(game, limits = {}) {
    return /** @type {SearchResult[]} */ (await this.#think("analyze", game, limits));
  }

  /**
   * Proves the best move, whatever the level. With no limit it runs until it has the exact margin.
   * Rejects for a game that is over.
   * @param {Game} game
   * @param {SearchLimits<SearchResult>} limits
   */
  async solve(game, limits = {}) {
    return /** @type {SearchResult} */ (await this.#think("solve", game, limits));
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
    const { solveFrom } = checkOptions(limits, ...limitNames, "solveFrom");
    const values = [...limitValues(limits), optional("solveFrom", solveFrom)];
    return /** @type {Review} */ (await this.#ask("review", game, values, limits));
  }

  /**
   * An endgame from a plausible game, in which exactly one move wins.
   * @param {PuzzleOptions & Pick<GameOptions, "size" | "shape" | "blocked" | "goal">} options
   * @returns {Promise<Puzzle>}
   */
  async puzzle(options = {}) {
    checkOptions(options, "size", "shape", "blocked", "goal", "empties", "seed", "signal");
    const { empties = 10, seed = this.#setup.seed, signal, ...rules } = options;
    const values = [whole("empties", empties), whole("seed", seed, 0, largest)];
    const answer = await this.#ask("puzzle", new Game(rules), values, { signal });
    const { record, solution } = /** @type {{record: string, solution: Rating}} */ (answer);
    return { game: Game.parse(record), solution };
  }

  get #playsFromBook() {
    const { level, strength } = this.#setup;
    return loaded().library.c.plays_from_book(level, strength) === 1;
  }

  /** @param {string} variant */
  #bookFor(variant) {
    if (typeof this.#book !== "boolean") return this.#book;
    return this.#book && variant === "8x8" ? asset("book-8x8.bin") : undefined;
  }

  /**
   * @param {Question["task"]} task
   * @param {string} variant
   */
  #weightsFor(task, variant) {
    // Puzzles are found by an engine of the library's own, which begins with the weights of 8x8.
    if (task === "puzzle") return weightsFor([variant, "8x8"]);
    return weightsFor(this.#setup.weights ? [] : [variant]);
  }

  /**
   * @param {Question["task"]} task
   * @param {Game} game
   * @param {SearchLimits<any>} limits
   */
  #think(task, game, limits) {
    checkOptions(limits, ...limitNames, "onProgress");
    return this.#ask(task, game, limitValues(limits), limits);
  }

  /**
   * @param {Question["task"]} task
   * @param {Game} game
   * @param {Question["values"]} values
   * @param {Parameters<typeof ask>[1]} options
   */
  #ask(task, game, values, options = {}) {
    if (!(game instanceof Game)) throw new TypeError(`${task} needs a Game`);
    const { variant } = game;
    const snapshot = handleOf(game).snapshot();
    const needsBook = task === "bookMoves" || (task === "search" && this.#playsFromBook);
    return ask(async () => {
      const wanted = needsBook ? this.#bookFor(variant) : undefined;
      const [weights, book] = await Promise.all([this.#weightsFor(task, variant), wanted]);
      return { task, setup: this.#setup, game: snapshot, values, weights, book };
    }, options);
  }
}
