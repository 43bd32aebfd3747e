// Reading a record without touching the game on the board.

import { Game, pass, ReversiError } from "../package/index.js";

/** @import { KeptGame, Settings } from "./shelf.js" */

/**
 * The part of the settings, or of a puzzle's name, that chooses a variant.
 * @template {{size: number} & Pick<Settings, "shape" | "goal">} T
 * @param {T} choices
 * @returns {Pick<T, "size" | "shape" | "goal">}
 */
export const rulesOf = ({ size, shape, goal }) => ({ size, shape, goal });

/**
 * Whether a game is only a usual start on a usual shape, so that there is nothing in it to lose.
 * @param {Game} game
 */
export function isBlank(game) {
  const { size, shape, cells, counts, turn, history } = game.position();
  if (history.length > 0 || game.undone.length > 0 || turn !== "black" || !shape) return false;
  const first = (Math.floor(size / 2) - 1) * (size + 1);
  const center = [0, 1, size, size + 1].map((step) => cells[first + step]);
  const discs = counts.black + counts.white;
  return discs === 0 || (discs === 4 && center.join() === "white,black,black,white");
}

/** @param {number[]} moves */
export const withoutPasses = (moves) => moves.filter((move) => move !== pass);

/**
 * A game as it was after so many plies, with no trace of the later ones.
 * @param {Game} game
 * @param {number} plies
 */
export function gameAt(game, plies) {
  const start = game.copy();
  while (start.undo());
  const early = Game.parse(start.save("board"));
  for (const square of withoutPasses(game.history.slice(start.history.length, plies))) {
    early.play(square);
  }
  return early;
}

/**
 * A new game by the same rules. On a shape with no room for a usual start, it begins as this did.
 * @param {Game} game
 * @param {Settings["start"]} start
 */
export function anotherGame(game, start) {
  const { size, blocked, goal } = game;
  try {
    return new Game({ size, blocked, goal, start });
  } catch (error) {
    if (error instanceof ReversiError) return gameAt(game, 0);
    throw error;
  }
}

/**
 * The game in a text that a person pasted, or else a ReversiError.
 * @param {string} text
 * @param {number} size The board for moves that do not state theirs.
 */
export function readPasted(text, size) {
  // With no size, moves are on 8x8, and a board string is as large as its cells make it.
  const game = Game.parse(text, size === 8 ? {} : { size });
  if (isBlank(game)) throw new ReversiError("this has no moves and no set-up position");
  return game;
}

/**
 * Null if it is damaged.
 * @param {Pick<KeptGame, "record" | "source">} kept
 * @param {number[]} undone Squares to play on, and to take back.
 */
export function readKept({ record, source }, undone = []) {
  try {
    const game = Game.parse(record, source ? { source } : {});
    for (const square of undone) game.play(square);
    undone.forEach(() => game.undo());
    return game;
  } catch (error) {
    if (error instanceof ReversiError || error instanceof RangeError) return null;
    throw error;
  }
}
