// Who this tab is in a room. All the tabs of a browser are one player, unless one has chosen to
// take the friend's seat.

import { isRandomName, randomName, recall, remember } from "../storage.js";

/** @param {string} name */
function secret(name) {
  const stored = recall(name) ?? "";
  const value = isRandomName(stored) ? stored : randomName();
  remember(name, value);
  return value;
}

/** @param {string} code */
export const noteRoomMadeHere = (code) => remember(`made.${code}`, "here", "sessionStorage");

/**
 * Whether this tab made the room, before a reload or since.
 * @param {string} code
 */
export const isRoomMadeHere = (code) => recall(`made.${code}`, "sessionStorage") !== null;

/** @param {string} code */
export const isInFriendsSeat = (code) => recall("friends-seat", "sessionStorage") === code;

/**
 * Whether some tab of this browser took the friend's seat.
 * @param {string} code
 */
export const ownsFriendsSeat = (code) => recall("friends-seat") === code;

/** @param {string} code */
export function takeFriendsSeat(code) {
  remember("friends-seat", code);
  remember("friends-seat", code, "sessionStorage");
}

/** @param {string} code Empty for a room that is yet to be made. */
export const keyTo = (code) => secret(isInFriendsSeat(code) ? "friends-key" : "key");
