// What a worker does: the C interface's reversi_engine, and the layout of its structs.

import { ReversiError } from "./errors.js";
import { GameHandle } from "./handle.js";
import { Library } from "./library.js";
import { colors, grades, reasonKinds, scoreKinds } from "./types.js";

/** @import { Snapshot } from "./handle.js" */
/** @import { Color, MoveReview, Rating, Reason, Review, SearchResult } from "./types.js" */

/**
 * An engine, as C constants and numbers.
 * @typedef {object} Setup
 * @property {number} id
 * @property {number} level
 * @property {number} [strength]
 * @property {number} scoring
 * @property {number} seed
 * @property {number} variety
 */

/**
 * @typedef {object} Question
 * @property {keyof typeof tasks} task
 * @property {Setup} setup
 * @property {Snapshot} game
 * @property {number[]} values A puzzle's empties and seed, or else the limits in the order of C.
 * @property {Map<number, Uint8Array>} weights By size. A worker is sent each only once.
 * @property {Uint8Array} [book]
 * @property {Int32Array} [aborted] In shared memory. It becomes 1 if the answer is not wanted.
 */

/** @typedef {{value: unknown} | {failure: string, place?: [number, number]}} Answer */

// In bytes.
const resultSize = 40;
const reasonSize = 144;
const reasonsAt = 60;
const replyAt = reasonsAt + 12 * reasonSize;
const lineSize = 96;
const reviewSize = replyAt + 8 + 2 * lineSize;

const noMove = -2;

/** Each has 16 MB of tables. One that makes way for another is made anew when it is next asked. */
const mostEngines = 3;

/** @type {Library} */
let library;
/** @type {GameHandle} The game of the question in hand. */
let asked;
/** @type {Map<number, {handle: number, hasBook: boolean}>} By id, with the last one used last. */
const engines = new Map();

/**
 * A struct of its own size, then some 32-bit members, then some 64-bit ones.
 * @param {number[]} narrow An odd number of them.
 * @param {number[]} wide
 */
function struct(narrow, wide) {
  const bytes = new Uint8Array(4 + 4 * narrow.length + 8 * wide.length);
  new Int32Array(bytes.buffer).set([bytes.length, ...narrow]);
  new BigInt64Array(bytes.buffer, 4 + 4 * narrow.length).set(wide.map(BigInt));
  return bytes;
}

/**
 * Lends `fill` an array of structs, and reads as many of them as it says that it wrote.
 * @template T
 * @param {{size: number, read: (address: number) => T}} type
 * @param {number} capacity
 * @param {(array: number) => number} fill
 */
function collect({ size, read }, capacity, fill) {
  return library.borrow(size * capacity, (array) => {
    library.integers(array, 1)[0] = size;
    return Array.from({ length: fill(array) }, (_, i) => read(array + size * i));
  });
}

/**
 * @param {number} address Of a square, a kind and a score.
 * @returns {Rating}
 */
function readRating(address) {
  const [square, kind, score] = library.integers(address, 3);
  return { square, kind: scoreKinds[kind], discs: score / 100 };
}

/**
 * @param {number} address
 * @returns {SearchResult}
 */
function readResult(address) {
  const [depth, , low, high, fromBook] = library.integers(address + 16, 5);
  const nodes = (low >>> 0) + high * 2 ** 32;
  return { ...readRating(address + 4), depth, nodes, isFromBook: fromBook === 1 };
}

/**
 * @param {number} address
 * @returns {Reason}
 */
function readReason(address) {
  const [kind, square, count, bestCount] = library.integers(address, 4);
  const text = library.text(address + 16);
  return { kind: reasonKinds[kind], square: square < 0 ? null : square, count, bestCount, text };
}

/** @param {number} address */
const readLine = (address) =>
  [...library.integers(address, lineSize / 4)].filter((move) => move !== noMove);

/** @param {number} address */
function readReview(address) {
  const [ply, color, grade] = library.integers(address + 4, 3);
  const [lead, isForced, changedResult, accuracy, length] = library.integers(address + 40, 5);
  const [reply, chance] = library.integers(address + replyAt, 2);
  /** @type {MoveReview} */
  const move = {
    ply,
    color: /** @type {Color} */ (colors[color]),
    grade: grades[grade],
    played: readRating(address + 16),
    best: readRating(address + 28),
    blackLead: lead / 100,
    blackChance: chance / 1000,
    reply: reply === noMove ? null : reply,
    line: readLine(address + replyAt + 8),
    bestLine: readLine(address + replyAt + 8 + lineSize),
    isForced: isForced === 1,
    changedResult: changedResult === 1,
    reasons: Array.from({ length }, (_, i) => readReason(address + reasonsAt + reasonSize * i)),
  };
  return { move, accuracy: accuracy < 0 ? null : accuracy / 10 };
}

const resultType = { size: resultSize, read: readResult };
const reviewType = { size: reviewSize, read: readReview };

/**
 * @template T
 * @param {Question} question
 * @param {(game: number, limits: number, squares: number) => T} use
 */
function withLimits({ values: [depth, ...others] }, use) {
  const { game } = asked;
  const squares = library.c.reversi_game_size(game) ** 2;
  return library.borrow(struct([depth], others), (limits) => use(game, limits, squares));
}

/** @satisfies {Record<string, (engine: number, question: Question) => unknown>} */
const tasks = {
  search: (engine, question) =>
    withLimits(question, (game, limits) =>
      collect(resultType, 1, (result) => {
        library.call("reversi_engine_search", engine, game, limits, result);
        return 1;
      }),
    )[0],

  analyze: (engine, question) =>
    withLimits(question, (game, limits, squares) =>
      collect(resultType, squares, (results) =>
        library.output("reversi_engine_analyze", engine, game, limits, results, squares),
      ),
    ),

  bookMoves: (engine, question) =>
    withLimits(question, (game, _, squares) =>
      collect(resultType, squares, (results) =>
        library.output("reversi_engine_book_moves", engine, game, results, squares),
      ),
    ),

  /** @returns {Review} */
  review(engine, question) {
    const all = withLimits(question, (game, limits, squares) =>
      collect(reviewType, squares, (reviews) =>
        library.output("reversi_engine_review", engine, game, limits, reviews, squares),
      ),
    );
    const accuracyOf = (/** @type {Color} */ color) =>
      all.findLast(({ move }) => move.color === color)?.accuracy ?? null;
    const accuracy = { black: accuracyOf("black"), white: accuracyOf("white") };
    return { moves: all.map(({ move }) => move), accuracy };
  },

  puzzle(engine, { values: [empties, seed] }) {
    const [{ square, kind, discs }] = collect(resultType, 1, (result) => {
      library.call("reversi_engine_puzzle", engine, asked.edit(), empties, BigInt(seed), result);
      return 1;
    });
    return { record: asked.save(), solution: { square, kind, discs } };
  },
};

/** @param {Setup} setup */
function createEngine({ level, strength, scoring, seed, variety }) {
  for (const [id, { handle }] of engines) {
    if (engines.size < mostEngines) break;
    library.c.reversi_engine_destroy(handle);
    engines.delete(id);
  }
  const options = struct([level, scoring, 0], [seed, 0, variety]);
  const handle = library.borrow(options, (given) => library.output("reversi_engine_create", given));
  if (strength !== undefined) library.call("reversi_engine_set_strength", handle, strength);
  return { handle, hasBook: false };
}

/** @param {Question} question */
function engineFor({ setup, weights, book }) {
  for (const [size, file] of weights) {
    library.bytes(library.c.add_weights(size, file.length), file.length).set(file);
  }
  const engine = engines.get(setup.id) ?? createEngine(setup);
  engines.delete(setup.id);
  engines.set(setup.id, engine);

  const { handle } = engine;
  library.call("reversi_engine_prepare", handle, library.c.reversi_game_size(asked.game));
  if (book && !engine.hasBook) {
    library.borrow(book, (at) => library.call("reversi_engine_set_book", handle, at, book.length));
    engine.hasBook = true;
  }
  return handle;
}

/**
 * @param {WebAssembly.Module | Question} message The first is the module.
 * @returns {Promise<Answer>} A failure with no place is a crash, and the worker's last answer.
 */
export async function answer(message) {
  try {
    if ("task" in message) {
      library.aborted = message.aborted;
      asked.restore(message.game);
      return { value: tasks[message.task](engineFor(message), message) };
    }
    library = await Library.create(message);
    asked = new GameHandle(library).create();
    return { value: "ready" };
  } catch (error) {
    if (!(error instanceof ReversiError)) return { failure: String(error) };
    return { failure: error.message, place: [error.line, error.column] };
  }
}
