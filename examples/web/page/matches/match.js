// A match is a game and who plays it: on this device, or in a room. The screen knows only scenes.

import { recall, remember } from "../storage.js";

/** @import { Rating } from "../wasm/engine.js" */
/** @import { Color, Format, Position } from "../wasm/game.js" */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} title
 * @property {Color | null} you Null when both sides are played on this screen.
 * @property {string} rival
 * @property {string} interruption Why play cannot go on, if so.
 * @property {string} note Shown in place of the usual line of detail.
 * @property {string} link To be sent to a friend.
 * @property {Rating[]} hints
 * @property {boolean} isRoom
 * @property {boolean} isBusy
 * @property {boolean} canPlay
 * @property {boolean} canUndo
 * @property {boolean} canHint
 * @property {boolean} canPlayAgain
 */

/**
 * The screen calls only what the last scene allowed.
 * @typedef {object} Match
 * @property {(square: number) => void} play
 * @property {() => void} playAgain
 * @property {(format: Format) => string} save
 * @property {() => void} end Stops its work for good, and frees its memory.
 * @property {() => void} [undo]
 * @property {() => void} [hint]
 * @property {(record: string) => void} [load]
 */

/** Each setting's values. The first is the default. */
const choices = /** @type {const} */ ({
  mode: ["computer", "screen", "room"],
  level: ["medium", "easy", "hard", "expert"],
  color: ["black", "white"],
  size: [8, 6, 10],
  start: ["fixed", "open"],
});

/** @typedef {{[Name in keyof typeof choices]: (typeof choices)[Name][number]}} Settings */

/** The last game on this device. Whatever is missing or damaged has its default. */
export function recallGame() {
  const saved = new URLSearchParams(recall("game") ?? "");
  const entries = Object.entries(choices).map(([name, values]) => [
    name,
    values.find((value) => String(value) === saved.get(name)) ?? values[0],
  ]);
  const settings = /** @type {Settings} */ (Object.fromEntries(entries));
  return { settings, record: saved.get("record") };
}

/**
 * @param {Settings} settings
 * @param {string} record
 */
export function rememberGame(settings, record) {
  remember("game", String(new URLSearchParams({ ...settings, size: `${settings.size}`, record })));
}
