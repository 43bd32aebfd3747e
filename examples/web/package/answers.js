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
 * @property {number[]} character Its greed, edges and carelessness.
 * @property {Uint8Array} [weights] Its own, in place of the built-in ones.
 */

/**
 * @typedef {object} Question
 * @property {keyof typeof functions} task
 * @property {Setup} [setup] Learning needs no engine.
 * @property {Snapshot} game
 * @property {(number | undefined)[]} values What its function takes after the engine and the game.
 * @property {Map<number, Uint8Array>} weights Built in, by size. A worker is sent each only once.
 * @property {Uint8Array} [book]
 * @property {Uint8Array} [earlier] Weights to go on learning from.
 * @property {boolean} [isWatched] Whether its progress is to be sent.
 * @property {Int32Array} [aborted] In shared memory. It becomes 1 if the answer is not wanted.
 */

/** @typedef {{value: unknown} | {failure: string, place?: [number, number]}} Answer */
/** @typedef {{progress: unknown}} Progress */

/** The module's function for each task. */
const functions = {
  search: "find_move",
  analyze: "rate_moves",
  solve: "solve_game",
  bookMoves: "rate_book_moves",
  review: "review_game",
  puzzle: "find_puzzle",
  learn: "learn_weights",
};

/** Each has 16 MB of tables. One that makes way for another is made anew when it is next asked. */
const mostEngines = 3;

/** @type {Library} */
let library;
/** @type {GameHandle} The game of the question in hand. */
let asked;
/** @type {Map<number, {handle: number, hasBook: boolean}>} By id, with the last one used last. */
const engines = new Map();

/** @param {Uint8Array | undefined} file For the next of the module's functions. */
const giveFile = (file) => library.giveTexts(...(file ? [file] : []));

/** @param {Setup} setup */
function createEngine({ level, strength, scoring, seed, variety, character, weights }) {
  for (const [id, { handle }] of engines) {
    if (engines.size < mostEngines) break;
    library.c.destroy_engine(handle);
    engines.delete(id);
  }
  giveFile(weights);
  const values = [level, strength, scoring, seed, variety, ...character];
  return { handle: library.ask("create_engine", ...values), hasBook: false };
}

/**
 * @param {Setup} setup
 * @param {Uint8Array | undefined} book
 */
function engineFor(setup, book) {
  const engine = engines.get(setup.id) ?? createEngine(setup);
  engines.delete(setup.id);
  engines.set(setup.id, engine);

  library.call("prepare_engine", engine.handle, asked.game);
  if (book) {
    giveFile(engine.hasBook ? undefined : book);
    library.call("prepare_book", engine.handle, asked.game);
    engine.hasBook = true;
  }
  return engine.handle;
}

/** @param {Question} question */
function work({ task, setup, game, values, weights, book, earlier }) {
  for (const [size, file] of weights) {
    library.bytes(library.c.add_weights(size, file.length), file.length).set(file);
  }
  asked.restore(game);
  if (setup) return library.ask(functions[task], engineFor(setup, book), asked.game, ...values);
  giveFile(earlier);
  const file = library.ask(functions[task], asked.game, ...values);
  return file && library.bytes(file.address, file.length).slice();
}

/**
 * @param {WebAssembly.Module | Question} message The first is the module.
 * @param {(news: Progress) => void} send
 * @returns {Promise<Answer>} A failure with no place is a crash, and the worker's last answer.
 */
export async function answer(message, send) {
  try {
    if ("task" in message) {
      library.aborted = message.aborted;
      library.watcher = message.isWatched ? (progress) => send({ progress }) : undefined;
      return { value: work(message) };
    }
    library = await Library.create(message);
    asked = new GameHandle(library).create();
    return { value: "ready" };
  } catch (error) {
    if (!(error instanceof ReversiError)) return { failure: String(error) };
    return { failure: error.message, place: [error.line, error.column] };
  }
}
