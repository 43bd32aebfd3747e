// Who this tab is in a room. All the tabs of a browser are one player, unless one has chosen to
// take the friend's seat.

import { randomName, recall, remember } from "../storage.js";

/** @param {string} name */
function secret(name) {
  const value = recall(name)?.match(/^[0-9a-f]{32}$/)?.[0] ?? randomName();
  remember(name, value);
  return value;
}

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
