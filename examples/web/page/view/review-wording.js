// What a review says.

import { moveName } from "../package/index.js";
import { answerInWords, playerName, scoreInWords } from "./wording.js";

/** @import { Scene } from "../matches/match.js" */
/** @import { MoveReview, Review } from "../package/index.js" */

const gradeWords = {
  best: "the best move",
  good: "a good move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

/**
 * @param {Scene} scene
 * @param {MoveReview} move
 */
export function verdict(scene, { color, played, grade, isForced }) {
  const square = moveName(played.square, scene.position.size);
  const words = isForced ? "the only move" : gradeWords[grade];
  return `${playerName(scene, color)} played ${square}, ${words}`;
}

/**
 * @param {MoveReview} move
 * @param {number} size
 */
export function explanation({ played, best, grade, reasons, reply }, size) {
  if (grade === "best") return `It leads to ${scoreInWords(played)}.`;
  const better = `Best was ${moveName(best.square, size)}: ${scoreInWords(best)}`;
  const comparison = `${better}, against ${scoreInWords(played)}.`;
  const answer = reply === null ? [] : [answerInWords(reply, size)];
  return [...reasons.map(({ text }) => text), ...answer, comparison].join(" ");
}

/**
 * @param {Scene} scene
 * @param {number} black Black's chance, in percent.
 */
export function chances(scene, black) {
  const [first, second] = [playerName(scene, "black"), playerName(scene, "white")];
  return `Chance to win: ${first} ${black}%, ${second} ${100 - black}%`;
}

/**
 * @param {Scene} scene
 * @param {Review} review
 */
export function accuracies(scene, { accuracy }) {
  const each = /** @type {const} */ (["black", "white"]).flatMap((color) => {
    const percent = accuracy[color];
    return percent === null ? [] : `${playerName(scene, color)} ${Math.round(percent)}%`;
  });
  return each.length === 0 ? "" : `Accuracy: ${each.join(", ")}`;
}
