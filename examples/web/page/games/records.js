// Reading a record without touching the game on the board.

import { Game, ReversiError } from "../package/index.js";

/** @import { Position } from "../package/index.js" */
/** @import { KeptGame } from "./shelf.js" */

/**
 * Whether a position is only one of the two usual starts, so that there is nothing in it to lose.
 * @param {Position} position
 */
export function isBlank({ size, cells, counts, turn, history }) {
  if (history.length > 0 || turn !== "black") return false;
  const first = (size / 2 - 1) * (size + 1);
  const center = [0, 1, size, size + 1].map((step) => cells[first + step]);
  const discs = counts.black + counts.white;
  return discs === 0 || (discs === 4 && center.join() === "white,black,black,white");
}

/**
 * The game in a text that a person pasted, or else a ReversiError.
 * @param {string} text
 * @param {number} size The board for moves that do not state theirs.
 */
export function readPasted(text, size) {
  // With no size, moves are on 8x8, and a board string is as large as its cells make it.
  const game = Game.parse(text, size === 8 ? {} : { size });
  const position = game.position();
  if (isBlank(position)) throw new ReversiError("this has no moves and no set-up position");
  return { record: game.save(), position };
}

/**
 * The furthest that a kept game has been played. Null if it is damaged.
 * @param {KeptGame} kept
 */
export function readKept({ record, ahead }) {
  try {
    const game = Game.parse(record);
    for (const square of ahead) game.play(square);
    return { record: game.save(), position: game.position() };
  } catch (error) {
    if (error instanceof ReversiError || error instanceof RangeError) return null;
    throw error;
  }
}
