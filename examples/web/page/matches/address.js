// The room or the puzzle that the page's address names. It is in the fragment, which no request
// carries.

/** @import { Goal, Shape } from "../package/index.js" */
/** @typedef {{size: number, shape: Shape, goal: Goal, empties: number, seed: number}} PuzzleName */

const puzzlePattern = /^#puzzle=(6|7|8|10)-([2-9]|1[0-4])-(\d{1,10})(?:-(octagon|cross))?(-fewest)?\b/;

/**
 * The browser's Back then leads to what was on the board before.
 * @param {string} fragment
 */
function putInAddress(fragment, isNewPlace = location.hash.slice(1) !== fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  history[isNewPlace ? "pushState" : "replaceState"](null, "", url);
}

export function roomInAddress() {
  return location.hash.match(/^#room=([\w-]{1,64})/)?.[1] ?? null;
}

/** @param {string | null} code Null for a game on this device. */
export function putRoomInAddress(code) {
  putInAddress(code ? `room=${code}` : "");
}

/** @returns {PuzzleName | null} */
export function puzzleInAddress() {
  const found = location.hash.match(puzzlePattern);
  if (!found) return null;
  const [size, empties, seed] = found.slice(1).map(Number);
  const shape = /** @type {Shape} */ (found[4] ?? "square");
  return { size, shape, goal: found[5] ? "fewest" : "most", empties, seed };
}

/** @param {PuzzleName} puzzle */
export function putPuzzleInAddress({ size, shape, goal, empties, seed }) {
  const unusual = [shape, goal].filter((rule) => rule !== "square" && rule !== "most");
  // A run of puzzles is one place.
  putInAddress(`puzzle=${[size, empties, seed, ...unusual].join("-")}`, !puzzleInAddress());
}
