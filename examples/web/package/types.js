// The package's plain values.

// Each of these is in the order of the C interface's constants.
export const colors = /** @type {const} */ ([null, "black", "white"]);
export const starts = /** @type {const} */ (["fixed", "open"]);
export const scorings = /** @type {const} */ (["discs", "tournament"]);
export const levels = /** @type {const} */ (["full", "easy", "medium", "hard", "expert"]);
export const scoreKinds = /** @type {const} */ (["estimate", "exact", "win", "loss"]);

// And these in the order that module/games.hpp takes.
export const shapes = /** @type {const} */ (["square", "octagon", "cross"]);
export const goals = /** @type {const} */ (["most", "fewest"]);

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
/** @typedef {(typeof shapes)[number]} Shape */
/** @typedef {(typeof goals)[number]} Goal */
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
 *   | "freed_opponent" | "gave_quiet_move" | "built_wall" | "took_corner" | "spared_corner"
 *   | "kept_edge_discs" | "took_last_disc"
 * )} ReasonKind
 */

/**
 * @typedef {object} GameOptions
 * @property {number} [size] From 4 to 16; 8 by default.
 * @property {Start} [start] In the "open" start, the players fill the center themselves.
 * @property {Shape} [shape] The "octagon" lacks three squares at each corner, and the "cross" four.
 * @property {readonly (number | string)[]} [blocked] More squares where nobody plays.
 * @property {Goal} [goal] Whether the most discs win, as by default, or the fewest.
 * @property {number} [handicap] How many corners black holds at the start.
 */

/**
 * The rules of a game, apart from its size and its start.
 * @typedef {object} Rules
 * @property {string} variant Their name, such as "8x8" or "8x8 octagon, fewest discs".
 * @property {Shape | null} shape Null if the blocked squares make none of these.
 * @property {number[]} blocked
 * @property {Goal} goal
 */

/** @typedef {Rules & Play} Position All that is shown of a game. */

/**
 * How a game stands. A square is row x size + column.
 * @typedef {object} Play
 * @property {number} size
 * @property {(Color | null)[]} cells Null for an empty square, and for a blocked one.
 * @property {Color | null} turn Null when the game is over.
 * @property {Color | null} winner Null for a draw, and until the game is over.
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
 * @property {Character} [character]
 * @property {Uint8Array} [weights] From `learn`. The engine then plays only their variant.
 */

/**
 * An opponent's tastes, each 0 by default. It stays at about the strength that was asked for.
 * @typedef {object} Character
 * @property {number} [greed] From -100, which likes to flip few discs, to 100, which likes many.
 * @property {number} [edges] From -100, which keeps to the middle, to 100, which loves the edges.
 * @property {number} [carelessness] From 0 to 100: most moves are better, and a few are blunders.
 */

/**
 * @typedef {object} LearnOptions
 * @property {number} [games] How many to play. By default 100,000, and fewer past 64 squares.
 * @property {number} [seed] The same position, games and seed give the same weights.
 * @property {Uint8Array} [earlier] Weights that were learned for this variant, to go on from.
 * @property {number} [milliseconds] After so long it plays no more games, and finishes the weights.
 * @property {AbortSignal} [signal] Ends the work, and rejects the promise with its reason.
 * @property {(part: number) => void} [onProgress] Given the part that is done, from 0 to 1.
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
 * @template Result
 * @typedef {Limits & {onProgress?: (soFar: Result) => void}} SearchLimits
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

/**
 * @typedef {Rating & {line: number[], depth: number, nodes: number, isFromBook: boolean}}
 *   SearchResult Its `line` is the expected play from the move on, `pass` among it.
 */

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
