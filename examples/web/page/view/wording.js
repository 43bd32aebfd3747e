// What the page says, on the screen and to a screen reader.

import { withoutPasses } from "../games/records.js";
import { moveName, opponent, pass } from "../package/index.js";

/** @import { Settings } from "../games/shelf.js" */
/** @import { Scene } from "../matches/match.js" */
/** @import { Color, Game, Rating } from "../package/index.js" */
/** @import { Step } from "./step.js" */

/** @param {string} word */
export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {string} message One of the library's. */
export const sentence = (message) => `${capitalized(message)}.`;

export const storageWarnings = {
  refused: "This browser is not storing games. They last until the page closes.",
  full: "This browser's storage is full. To keep new moves, delete some old games under Games.",
};

/** @param {Settings} settings */
export function opponentName({ level, strength }) {
  return strength === null ? capitalized(level) : `Strength ${strength}`;
}

/** @param {string} variant Its name in the library. */
export const variantInWords = (variant) => variant.replace("x", "×");

/** @param {number} count */
const discs = (count) => `${count} ${count === 1 ? "disc" : "discs"}`;

/**
 * @param {Scene} scene
 * @param {Color} color
 */
export function playerName({ you, rival }, color) {
  return you === null ? capitalized(color) : color === you ? "You" : rival;
}

/** @param {Game} game */
export function gameInWords(game) {
  const { variant, history, turn, counts } = game.position();
  const [moves, undone] = [history, game.undone].map((line) => withoutPasses(line).length);
  const made = moves === 0 ? "no moves" : moves === 1 ? "1 move" : `${moves} moves`;
  const length = undone === 0 ? made : `${made} and ${undone} undone`;
  const stage = turn ? `${turn} to move` : `ended ${counts.black}–${counts.white}`;
  return `${variantInWords(variant)}, ${length}, ${stage}`;
}

/**
 * Short enough for a square.
 * @param {Rating} rating
 */
export function scoreLabel({ kind, discs: margin }) {
  if (kind === "win" || kind === "loss") return kind;
  const size = Math.abs(margin);
  const digits = size.toFixed(kind === "estimate" && size < 9.95 ? 1 : 0);
  return Number(digits) === 0 ? digits : (margin > 0 ? "+" : "−") + digits;
}

/** @param {Rating} rating */
export function scoreInWords(rating) {
  const { kind, discs: margin } = rating;
  if (kind === "estimate") return `about ${scoreLabel(rating)} discs`;
  if (kind !== "exact") return `a proven ${kind}`;
  if (margin === 0) return "a proven draw";
  return `a proven ${margin > 0 ? "win" : "loss"} by ${Math.abs(margin)}`;
}

/**
 * @param {number} reply
 * @param {number} size
 */
export function answerInWords(reply, size) {
  return reply === pass ? "The opponent passes." : `The answer to it is ${moveName(reply, size)}.`;
}

/**
 * The pass that has just been made, if there was one.
 * @param {Scene} scene
 */
export function passNews(scene) {
  const { history, turn } = scene.position;
  if (history.at(-1) !== pass || turn === null) return "";
  const passer = opponent(turn);
  return passer === scene.you
    ? "You have no move, and pass."
    : `${playerName(scene, passer)} has no move, and passes.`;
}

/**
 * @param {Scene} scene
 * @param {Step} step
 */
export function stepNews(scene, { square, color, flipped }) {
  const { size, counts } = scene.position;
  const played = `${playerName(scene, color)} played ${moveName(square, size)}`;
  const flips = flipped.length > 0 ? `, flipping ${discs(flipped.length)}` : "";
  return `${played}${flips}. Black ${counts.black}, white ${counts.white}.`;
}

/** @param {Scene} scene */
export function headline(scene) {
  const { turn, winner, counts } = scene.position;
  if (scene.interruption) return scene.interruption;
  if (turn === null) {
    if (winner === null) return `A draw, ${counts.black}–${counts.white}`;
    const wins = winner === scene.you ? "win" : "wins";
    return `${playerName(scene, winner)} ${wins} ${counts[winner]}–${counts[opponent(winner)]}`;
  }
  if (scene.you === null) return `${capitalized(turn)} to move`;
  if (turn === scene.you) return "Your turn";
  return `${scene.rival} is thinking`;
}

/** @param {Scene} scene */
export function detail(scene) {
  const { position, hints, note, canPlay } = scene;
  const { size, blocked, goal, turn, counts, legal, history } = position;
  const reminder = goal === "fewest" ? " The fewest discs win." : "";
  if (note) return note;
  if (hints.length > 0) {
    return `Best is ${moveName(hints[0].square, size)}: ${scoreInWords(hints[0])}.`;
  }
  if (turn === null) {
    const isFull = counts.black + counts.white + blocked.length === size ** 2;
    return `${isFull ? "The board is full." : "Neither side can move."}${reminder}`;
  }
  if (history.at(-1) === pass) return passNews(scene);
  if (counts.black + counts.white < 4) return "The first four discs go in the center.";
  if (canPlay && history.length < 2) return `Trap a line of discs between two of yours.${reminder}`;
  const choices = legal.length === 1 ? "one legal move" : `${legal.length} legal moves`;
  return `${capitalized(turn)} has ${choices}.`;
}
