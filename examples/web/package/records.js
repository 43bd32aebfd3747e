// Files of games, with their players' names.

import { bytesOf, checkOptions, constantOf, whole } from "./errors.js";
import { Game, handleOf } from "./game.js";
import { loaded } from "./loading.js";
import { formats } from "./types.js";

/** @import { Format } from "./types.js" */

/**
 * A text is empty where the file does not give it.
 * @typedef {object} GameRecord
 * @property {Game} game
 * @property {string} black
 * @property {string} white
 * @property {string} event
 * @property {string} date As the file wrote it.
 * @property {string} comment
 */

/**
 * Every game in a file, whose format is worked out. Throws at the first that is bad.
 * @param {string | Uint8Array} file As bytes, it may be in any of the library's encodings.
 * @param {object} options
 * @param {number} [options.size] For moves that do not state their board; 8 by default.
 * @returns {GameRecord[]}
 */
export function readRecords(file, options = {}) {
  const { size = 0 } = checkOptions(options, "size");
  const { library } = loaded();
  library.giveTexts(bytesOf("file", file));
  /** @type {(Omit<GameRecord, "game"> & {saved: string, source: string})[]} */
  const records = library.ask("read_file", whole("size", size));
  return records.map(({ saved, source, ...facts }) => ({
    game: Game.parse(saved, { source }),
    ...facts,
  }));
}

/**
 * A game, as text that ends a line. A file is such texts in a row. A name that is not given is the
 * one that the game was read with.
 * @param {Partial<GameRecord> & {game: Game}} record
 * @param {Format} format
 */
export function writeRecord(record, format) {
  checkOptions(record, "game", "black", "white", "event", "date", "comment");
  constantOf("format", format, formats);
  const { game, ...facts } = record;
  if (!(game instanceof Game)) throw new TypeError("a record needs a Game as its game");
  return handleOf(game).write(format, facts);
}
