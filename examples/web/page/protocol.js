// The messages between a page and the room server: JSON text, over a WebSocket at this path.

/** @import { Color, Start } from "./package/index.js" */

export const socketPath = "rooms";

/** A page closes its socket with this code when the player chooses to leave the room. */
export const leavingCode = 4000;

/**
 * Who asks for a seat. The page makes up both values, each of 32 hexadecimal digits.
 * @typedef {object} Identity
 * @property {string} key The secret that holds a seat. A browser keeps it.
 * @property {string} tab With another `tab`, a key that is in its seat takes the free one too.
 */

/**
 * @typedef {Identity & {type: "create", size: number, start: Start, color: Color}} Create
 * @typedef {Identity & {type: "join", code: string}} Join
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
 * @property {boolean} [hasFriendLeft] Whether a friend who is away chose to go. Since 1.1.0.
 * @property {Color[]} rematch Who has asked for another game.
 */

/**
 * @typedef {object} Refusal
 * @property {"error"} type
 * @property {"malformed" | "illegal" | "unknown" | "full" | "rate" | "replaced" | "idle"} cause
 * @property {string} message For a person.
 */

/** @typedef {State | Refusal} Reply */
