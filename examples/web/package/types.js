// The package's plain values.

// Each of these is in the order of the C interface's constants.
export const colors = /** @type {const} */ ([null, "black", "white"]);
export const starts = /** @type {const} */ (["fixed", "open"]);
export const scorings = /** @type {const} */ (["discs", "tournament"]);
export const levels = /** @type {const} */ (["full", "easy", "medium", "hard", "expert"]);
export const scoreKinds = /** @type {const} */ (["estimate", "exact", "win", "loss"]);

export const formats = /** @type {const} */ ([
  "transcript",
  "board",
  "obf",
  "ggf",
  "pgn",
  "sgf",
  "saved",
  "svg",
  "numbers",
]);

/** @typedef {"black" | "white"} Color */
/** @typedef {(typeof starts)[number]} Start */
/** @typedef {(typeof scorings)[number]} Scoring */
/** @typedef {(typeof levels)[number]} Level */
/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {(typeof formats)[number]} Format */

/**
 * @typedef {(
 *   "gave_up_corner" | "missed_corner" | "beside_empty_corner" | "left_edge_gap"
 *   | "took_many_discs" | "opened_frontier" | "lost_mobility" | "missed_forcing_pass"
 *   | "gave_away_last_move" | "allowed_wipeout" | "lost_key_square" | "lost_corner_later"
 *   | "missed_corner_later" | "ran_out_of_moves" | "lost_edge" | "ran_short_of_moves"
 *   | "freed_opponent" | "gave_quiet_move" | "built_wall"
 * )} ReasonKind
 */

/**
 * All that is shown of a game. A square is row x size + column.
 * @typedef {object} Position
 * @property {number} size
 * @property {(Color | null)[]} cells
 * @property {Color | null} turn Null when the game is over.
 * @property {number[]} legal
 * @property {number[]} history The moves so far, `pass` among them.
 * @property {Record<Color, number>} counts
 * @property {string | null} opening The last named opening that the game went through.
 */

/**
 * @typedef {object} EngineOptions
 * @property {Level} [level] By default "full": as strong as the limits allow.
 * @property {number} [strength] In place of a level: from 0, about a random mover, to 100.
 * @property {boolean | Uint8Array} [book] True for the built-in book of 8x8, or a book file.
 * @property {number} [seed] Each seed plays its own games. It is 0 by default.
 * @property {number} [variety] The discs, from 0 to 10, that a move may give up.
 * @property {Scoring} [scoring] In a tournament, the squares left empty go to the winner.
 */

/**
 * A search ends at the first limit that it reaches.
 * @typedef {object} Limits
 * @property {number} [depth]
 * @property {number} [nodes]
 * @property {number} [milliseconds]
 * @property {AbortSignal} [signal] Ends the work, and rejects the promise with its reason.
 */

/**
 * @typedef {Limits & {solveFrom?: number}} ReviewLimits From `solveFrom` empty squares on, every
 *   move is solved, whatever the other limits. 0 turns that off.
 */

/**
 * @typedef {object} Rating
 * @property {number} square
 * @property {(typeof scoreKinds)[number]} kind All but "estimate" are proven.
 * @property {number} discs The mover's margin at the end. For a "win" or a "loss", the best that is
 *   known of it.
 */

/** @typedef {Rating & {depth: number, nodes: number, isFromBook: boolean}} SearchResult */

/**
 * What goes wrong in a move's line, and not in the best move's.
 * @typedef {object} Reason
 * @property {ReasonKind} kind
 * @property {number | null} square The one to point at, for the kinds that name one.
 * @property {number} count For the kinds that count something.
 * @property {number} bestCount The same count for the best move.
 * @property {string} text A sentence in English.
 */

/**
 * @typedef {object} MoveReview
 * @property {number} ply The move's place in the game's history.
 * @property {Color} color
 * @property {Grade} grade
 * @property {Rating} played
 * @property {Rating} best The same as `played`, if no move was rated higher.
 * @property {number} blackLead For a graph: black's expected margin after the move, in discs.
 * @property {number} blackChance For a bar: black's chance to win after the move, from 0 to 1.
 * @property {number | null} reply For a mistake or a blunder, the answer that punishes it, which
 *   may be `pass`. Null if it ended the game.
 * @property {number[]} line The expected play from the move on, `pass` among it.
 * @property {number[]} bestLine Likewise, from the best move on.
 * @property {boolean} isForced
 * @property {boolean} changedResult It made a win a draw or a loss, or a draw a loss.
 * @property {Reason[]} reasons Only for a mistake or a blunder, which may have none.
 */

/**
 * @typedef {object} Review
 * @property {MoveReview[]} moves All but the passes.
 * @property {Record<Color, number | null>} accuracy From 0 to 100; null if there was no choice.
 */
