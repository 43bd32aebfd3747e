// The games that this browser keeps. Each is stored under a name of its own whenever it changes, so
// putting another game on the board loses nothing.

import { forget, isRandomName, randomName, recall, remember, rememberedNames } from "../storage.js";
import { readKept } from "./records.js";

/** Each setting's values. The first is the default. */
const choices = /** @type {const} */ ({
  mode: ["computer", "screen", "room"],
  level: ["medium", "easy", "hard", "expert"],
  color: ["black", "white"],
  size: [8, 6, 7, 10],
  shape: ["square", "octagon", "cross"],
  goal: ["most", "fewest"],
  start: ["fixed", "open"],
});

/** @typedef {{[Name in keyof typeof choices]: (typeof choices)[Name][number]}} Choices */
/** @typedef {Choices & {strength: number | null}} Settings A strength overrules the level. */

/**
 * @typedef {object} KeptGame
 * @property {string} id For the present game of a room, the room's code.
 * @property {Settings} settings
 * @property {string} record In the library's saved form. Empty for a game that has yet to begin.
 * @property {string} source The text that it was loaded from, for its names, result and notes.
 */

const shelfPrefix = "kept.";
/** The last game on this device. Release 1.0.0 stored only this, and gave it no id. */
const lastName = "game";

/**
 * Whatever is missing or damaged has its default.
 * @param {string | null} text
 * @returns {KeptGame & {time: number}}
 */
function decode(text) {
  const fields = new URLSearchParams(text ?? "");
  /** @type {[string, unknown][]} */
  const settings = Object.entries(choices).map(([name, values]) => [
    name,
    values.find((value) => String(value) === fields.get(name)) ?? values[0],
  ]);
  const strength = fields.get("strength")?.match(/^(\d\d?|100)$/);
  settings.push(["strength", strength ? Number(strength[0]) : null]);
  const record = fields.get("record") ?? "";
  // Release 1.1.0 stored the undone squares beside the record, which now has them itself.
  const undone = fields.get("ahead")?.match(/\d+/g)?.map(Number);
  return {
    id: fields.get("id") ?? "",
    settings: /** @type {Settings} */ (Object.fromEntries(settings)),
    record: (undone && readKept({ record, source: "" }, undone)?.save()) ?? record,
    source: fields.get("source") ?? "",
    time: Number(fields.get("time")) || 0,
  };
}

/** @param {KeptGame} game */
function encode({ id, settings, record, source }, time = Date.now()) {
  const strength = settings.strength ?? "";
  const fields = { ...settings, strength, record, source, id, time };
  return String(new URLSearchParams(Object.entries(fields).map(([name, v]) => [name, `${v}`])));
}

const shelfNames = () => rememberedNames().filter((name) => name.startsWith(shelfPrefix));

/**
 * @param {Settings} settings
 * @returns {KeptGame}
 */
export function newGame(settings, record = "", source = "") {
  return { id: randomName(), settings, record, source };
}

/**
 * Whether this is the latest game of a room. The games before a rematch have ids of our own making.
 * @param {KeptGame} game
 */
export const standsForRoom = ({ id, settings }) => settings.mode === "room" && !isRandomName(id);

/** The latest first. */
export function keptGames() {
  return shelfNames()
    .map((name) => ({ ...decode(recall(name)), id: name.slice(shelfPrefix.length) }))
    .sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export function findGame(id) {
  const text = recall(shelfPrefix + id);
  return text === null ? null : decode(text);
}

/** @param {KeptGame} game */
export function keep(game, time = Date.now()) {
  remember(shelfPrefix + game.id, encode(game, time));
}

/** @param {string} id */
export function discard(id) {
  forget(shelfPrefix + id);
  // Or else going back to the last game would put it on the shelf again.
  const last = lastGame();
  if (last.id === id) setLastGame(newGame(last.settings));
}

/**
 * Keeps a game's next state in place of its last. If another tab has meanwhile played on from that
 * one, this becomes a game of its own.
 * @param {KeptGame} last
 * @param {string} record
 * @returns {KeptGame}
 */
export function keepChange(last, record) {
  const isOurs = (findGame(last.id) ?? last).record === last.record;
  const next = { ...last, record, id: isOurs ? last.id : randomName() };
  keep(next);
  return next;
}

/** Shelves a game that release 1.0.0 stored, perhaps just now in a tab that is still open. */
function adoptOldGame() {
  const { id, settings, record } = decode(recall(lastName));
  if (id || !record) return null;
  const game = newGame(settings, record);
  keep(game);
  remember(lastName, encode(game));
  return game;
}

/**
 * The last game outside a room: this tab's, or in a new tab the browser's.
 * @returns {KeptGame}
 */
export function lastGame() {
  const game = adoptOldGame() ?? decode(recall(lastName, "sessionStorage") ?? recall(lastName));
  return { ...game, id: game.id || randomName() };
}

/** @param {KeptGame} game */
export function setLastGame(game) {
  adoptOldGame();
  remember(lastName, encode(game));
  remember(lastName, encode(game), "sessionStorage");
}
