// Files of games, with their players' names.

import { checkOptions, whole } from "./errors.js";
import { Game, writeAs } from "./game.js";
import { loaded } from "./loading.js";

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

const textsInRecord = 6;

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
  library.giveTexts({ file });
  library.call("read_file", whole("size", size));
  const texts = library.takeTexts();
  return Array.from({ length: texts.length / textsInRecord }, (_, i) => {
    const first = i * textsInRecord;
    const [saved, black, white, event, date, comment] = texts.slice(first, first + textsInRecord);
    return { game: Game.parse(saved), black, white, event, date, comment };
  });
}

/**
 * A game with its names, as text that ends a line. A file is such texts in a row.
 * @param {Partial<GameRecord> & {game: Game}} record
 * @param {Format} format
 */
export function writeRecord(record, format) {
  checkOptions(record, "game", "black", "white", "event", "date", "comment");
  const { game, ...facts } = record;
  if (!(game instanceof Game)) throw new TypeError("a record needs a Game as its game");
  return writeAs(game.save(), format, facts);
}
