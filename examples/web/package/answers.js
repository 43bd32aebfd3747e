// What a worker does: it keeps a few engines, and puts each question to the module.

import { ReversiError } from "./errors.js";
import { GameHandle } from "./handle.js";
import { Library } from "./library.js";

/** @import { Snapshot } from "./handle.js" */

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
 * @property {keyof typeof functions} task
 * @property {Setup} setup
 * @property {Snapshot} game
 * @property {(number | undefined)[]} values What its function takes after the engine and the game.
 * @property {Map<number, Uint8Array>} weights By size. A worker is sent each only once.
 * @property {Uint8Array} [book]
 * @property {Int32Array} [aborted] In shared memory. It becomes 1 if the answer is not wanted.
 */

/** @typedef {{value: unknown} | {failure: string, place?: [number, number]}} Answer */

/** The module's function for each task. */
const functions = {
  search: "find_move",
  analyze: "rate_moves",
  bookMoves: "rate_book_moves",
  review: "review_game",
  puzzle: "find_puzzle",
};

/** Each has 16 MB of tables. One that makes way for another is made anew when it is next asked. */
const mostEngines = 3;

/** @type {Library} */
let library;
/** @type {GameHandle} The game of the question in hand. */
let asked;
/** @type {Map<number, {handle: number, hasBook: boolean}>} By id, with the last one used last. */
const engines = new Map();

/** @param {Setup} setup */
function createEngine({ level, strength, scoring, seed, variety }) {
  for (const [id, { handle }] of engines) {
    if (engines.size < mostEngines) break;
    library.c.reversi_engine_destroy(handle);
    engines.delete(id);
  }
  const handle = library.c.create_engine(level, strength, scoring, seed, variety);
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
      const engine = engineFor(message);
      return { value: library.ask(functions[message.task], engine, asked.game, ...message.values) };
    }
    library = await Library.create(message);
    asked = new GameHandle(library).create();
    return { value: "ready" };
  } catch (error) {
    if (!(error instanceof ReversiError)) return { failure: String(error) };
    return { failure: error.message, place: [error.line, error.column] };
  }
}
