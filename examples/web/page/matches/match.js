// A match is a game and who plays it: on this device, or in a room. The screen knows only scenes.

/** @import { KeptGame } from "../games/shelf.js" */
/** @import { Rating } from "../wasm/engine.js" */
/** @import { Color, Format, Position } from "../wasm/game.js" */
/** @import { Library } from "../wasm/library.js" */
/** @import { Thinker } from "./thinker.js" */

/** @typedef {{label: string, accept: () => void}} Offer A way on, shown as a button. */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} title
 * @property {Color | null} you Null when both sides are played on this screen.
 * @property {string} rival
 * @property {string} interruption What holds up play, if anything does.
 * @property {string} note Shown in place of the usual line of detail.
 * @property {Offer[]} offers
 * @property {string} link To be sent to a friend.
 * @property {Rating[]} hints
 * @property {boolean} isRoom
 * @property {boolean} isBusy
 * @property {boolean} canPlay
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canHint
 * @property {boolean} canPlayAgain
 */

/**
 * The screen calls only what the last scene allowed. A match keeps its game on the shelf as it
 * goes, so it can be ended at any time.
 * @typedef {object} Match
 * @property {string} id Its game's, on the shelf.
 * @property {(square: number) => void} play
 * @property {() => void} playAgain
 * @property {(format: Format) => string} save
 * @property {() => void} end Stops its work for good, and frees its memory.
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [hint]
 */

/**
 * What a match can ask of the page.
 * @typedef {object} Page
 * @property {Library} library
 * @property {Thinker} thinker
 * @property {(scene: Scene) => number} show Says how many milliseconds it needs to be taken in.
 * @property {(game: KeptGame) => void} playHere Ends the match, for this game on this device.
 */

export {};
