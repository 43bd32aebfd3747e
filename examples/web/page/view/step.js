// What changed between two positions that were shown.

import { pass } from "../package/index.js";

/** @import { Color, Position } from "../package/index.js" */
/**
 * @typedef {object} Step
 * @property {number} square
 * @property {Color} color
 * @property {Flip[]} flipped
 */
/**
 * @typedef {object} Flip
 * @property {number} square
 * @property {number} across Columns from the new disc.
 * @property {number} down Rows from the new disc.
 * @property {number} ring 1 for a neighbor of the new disc, and so on outward.
 */

/**
 * The one move that leads from `before` to `after`. Null for an undo, a new game or a jump.
 * @param {Position | undefined} before
 * @param {Position} after
 * @returns {Step | null}
 */
export function stepBetween(before, after) {
  const { size, history, cells } = after;
  if (!before?.turn || before.size !== size) return null;
  if (!before.history.every((move, ply) => move === history[ply])) return null;
  const added = history.slice(before.history.length).filter((move) => move !== pass);
  if (added.length !== 1) return null;

  const [square] = added;
  const flipped = cells.flatMap((disc, other) => {
    if (other === square || disc === before.cells[other]) return [];
    const across = (other % size) - (square % size);
    const down = Math.floor(other / size) - Math.floor(square / size);
    return { square: other, across, down, ring: Math.max(Math.abs(across), Math.abs(down)) };
  });
  return { square, color: before.turn, flipped };
}
