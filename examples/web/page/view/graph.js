// The review's graph of who was ahead, and its bar. A slider lies over it, for fingers and keys.

import { create, element } from "./dom.js";
import { chances } from "./review-wording.js";

/** @import { Scene } from "../matches/match.js" */
/** @import { MoveReview } from "../package/index.js" */

/** The lead, in discs, that reaches halfway to the edge. The scale is finest in a close game. */
const halfway = 12;

/** @param {number} lead Black's. Gives 1 for the top of the graph, and -1 for the bottom. */
const heightOf = (lead) => lead / (Math.abs(lead) + halfway);

/**
 * Black's share rises from the bottom.
 * @param {MoveReview[]} moves
 * @param {MoveReview[]} marked
 */
export function drawGraph(moves, marked) {
  const across = (/** @type {number} */ i) => i / Math.max(moves.length - 1, 1);
  const points = moves.map(({ blackLead }, i) => `L${across(i)} ${-heightOf(blackLead)}`);
  const outline = moves.length === 0 ? "M0 1V0H1V1z" : `M0 1${points.join("")}H1V1z`;
  document.getElementById("graph-black")?.setAttribute("d", outline);
  const marks = marked.map((move) => {
    const mark = create("i", { class: move.grade });
    mark.style.left = `${100 * across(moves.indexOf(move))}%`;
    mark.style.top = `${50 - 50 * heightOf(move.blackLead)}%`;
    return mark;
  });
  element("graph-marks").replaceChildren(...marks);
}

/**
 * The bar beside the graph, which bears the leader's chance to win.
 * @param {Scene} scene
 * @param {MoveReview | undefined} move
 */
export function showChance(scene, move) {
  const bar = element("chance");
  bar.hidden = !move;
  if (!move) return;
  const black = Math.round(100 * move.blackChance);
  bar.style.setProperty("--share", `${black}%`);
  bar.dataset.leader = black >= 50 ? "black" : "white";
  bar.textContent = `${Math.max(black, 100 - black)}%`;
  bar.title = chances(scene, black);
  bar.setAttribute("aria-label", bar.title);
}
