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
  const absence = state.hasFriendLeft ? "Your friend has left" : "Your friend is offline";
  const isAway = state.friend === "away";
  if (isAway && turn !== null && turn !== state.color) {
    return [absence, "They can come back by the link."];
  }
  const request = state.rematch.includes(state.color)
    ? "You have asked for another game."
    : state.rematch.length > 0 && "Your friend asks for another game.";
  return ["", [request, isAway && `${absence}.`].filter(Boolean).join(" ")];
}

/**
 * The same in one line, which is empty if there is nothing to tell.
 * @param {Standing} standing
 * @param {Position} position
 */
export function roomNotice(standing, position) {
  const [interruption, note] = roomWords(standing, position);
  return interruption ? `${interruption}. ${note}` : note;
}
