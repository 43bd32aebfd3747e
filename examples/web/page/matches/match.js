// A match is a game and who plays it: on this device, in a room, or as a puzzle. The screen knows
// only scenes.

/** @import { KeptGame, Settings } from "../games/shelf.js" */
/** @import { Color, Format, Position, Rating } from "../package/index.js" */
/** @import { PuzzleName } from "./address.js" */

/** @typedef {{label: string, accept: () => void}} Offer A way on, shown as a button. */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} title
 * @property {Color | null} you Null when both sides are played on this screen.
 * @property {string} rival
 * @property {string} interruption What holds up play, if anything does.
 * @property {string} note Shown in place of the usual line of detail.
 * @property {string} notice What the player must hear of even during a review.
 * @property {string} exit The label of the button that leads back to the player's own game.
 * @property {Offer[]} offers
 * @property {string} link To be sent to a friend.
 * @property {Rating[]} hints
 * @property {number[]} marks Squares to point at.
 * @property {number | null} reply The square where the last move is punished.
 * @property {boolean} isBusy
 * @property {boolean} canPlay
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canHint
 * @property {boolean} canPlayAgain
 * @property {boolean} canReview
 */

/** The exit from a puzzle. */
export const backToGame = "Back to your game";

/**
 * A scene in which nothing goes on and nothing can be done, for the others to start from.
 * @param {Position} position
 * @returns {Scene}
 */
export function stillScene(position) {
  return {
    position,
    title: "",
    you: null,
    rival: "",
    interruption: "",
    note: "",
    notice: "",
    exit: "",
    offers: [],
    link: "",
    hints: [],
    marks: [],
    reply: null,
    isBusy: false,
    canPlay: false,
    canUndo: false,
    canRedo: false,
    canHint: false,
    canPlayAgain: false,
    canReview: false,
  };
}

/**
 * The screen calls only what the last scene allowed. A match keeps its game on the shelf as it
 * goes, so it can be ended at any time.
 * @typedef {object} Match
 * @property {string} id Its game's, on the shelf.
 * @property {Settings} [settings]
 * @property {(square: number) => void} play
 * @property {(format: Format) => string} save
 * @property {() => void} end Stops its work for good.
 * @property {() => void} [playAgain]
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [hint]
 */

/**
 * What a match can ask of the page.
 * @typedef {object} Page
 * @property {(scene: Scene) => number} show Says how many milliseconds it needs to be taken in.
 * @property {(game: KeptGame, news?: string) => void} playHere Ends the match, for this game.
 * @property {(game: KeptGame) => void} playAside Likewise, but the player's own game stays the one
 *   to go back to.
 * @property {(puzzle: PuzzleName) => void} pose Ends the match, for this puzzle.
 */
