// What the page says of a room and of the connection to it.

import { moveName } from "../package/index.js";

/** @import { Standing } from "../matches/room-match.js" */
/** @import { Position } from "../package/index.js" */
/** @import { Refusal } from "../protocol.js" */
/** @typedef {[interruption: string, note: string]} Words */

/**
 * @param {Refusal} refusal
 * @param {boolean} hasGame
 * @returns {Words}
 */
function refusalWords({ cause, message }, hasGame) {
  if (cause === "replaced") return ["Playing in another tab", "Your seat has moved there."];
  if (!hasGame) return [cause === "idle" ? "The room has closed" : "No seat for you", message];
  const why = cause === "unknown" ? "The server no longer has it." : message;
  return ["The room has closed", `${why} The game is kept here.`];
}

/**
 * @param {Standing} standing
 * @param {Position} position
 * @returns {Words}
 */
export function roomWords({ connection, refusal, state, pending, hasGame }, { size, turn }) {
  if (refusal) return refusalWords(refusal, hasGame);
  const move = pending?.type === "move" ? moveName(pending.square, size) : "";
  if (connection === "lost") {
    const cause = navigator.onLine ? "The game's server does not answer." : "You are offline.";
    const plan = move ? `Trying again to send ${move}.` : "Trying again.";
    return ["No connection", `${cause} ${plan}`];
  }
  if (connection === "connecting" || !state) return ["Connecting", "Looking for the room."];
  if (pending) return move ? [`Sending ${move}`, ""] : ["", "Asking for another game."];
  if (state.friend === "awaited") return ["Waiting for a friend", "Send them this link."];
  if (state.friend === "away") {
    const absence = state.hasFriendLeft ? "Your friend has left" : "Your friend is offline";
    const isAwaited = turn !== null && turn !== state.color;
    return isAwaited ? [absence, "They can come back by the link."] : ["", `${absence}.`];
  }
  if (state.rematch.includes(state.color)) return ["", "You have asked for another game."];
  return ["", state.rematch.length > 0 ? "Your friend asks for another." : ""];
}
