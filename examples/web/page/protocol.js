// The messages between a page and the room server: JSON text, over a WebSocket at this path.

/** @import { Color, Goal, Shape, Start } from "./package/index.js" */

export const socketPath = "rooms";

/** A page closes its socket with this code when the player chooses to leave the room. */
export const leavingCode = 4000;

/**
 * A `key` is the secret that holds a seat: 32 hexadecimal digits that a browser makes and keeps.
 * @typedef {{
 *   type: "create", key: string, size: number, shape?: Shape, goal?: Goal, start: Start,
 *   color: Color
 * }} Create
 * @typedef {{type: "join", key: string, code: string}} Join
 * @typedef {{type: "move", square: number, ply: number}} Move `ply` is the length of the history
 *   that the player saw, so that a move sent twice is not played twice.
 * @typedef {Create | Join | Move | {type: "rematch"} | {type: "sync"}} Request
 */

/**
 * Sent to both players whenever anything changes, and in answer to `sync`.
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} code
 * @property {Color} color The receiver's.
 * @property {string} record The game, in the library's saved form.
 * @property {"awaited" | "present" | "away"} friend
 * @property {boolean} hasFriendLeft Whether a friend who is away chose to go.
 * @property {Color[]} rematch Who has asked for another game.
 */

/**
 * @typedef {object} Refusal
 * @property {"error"} type
 * @property {"malformed" | "illegal" | "unknown" | "full" | "rate" | "replaced" | "idle"} cause
 * @property {string} message For a person.
 */

/** @typedef {State | Refusal} Reply */
