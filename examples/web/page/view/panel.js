// All that surrounds the board: the counts, the status, the moves, and announcements.

import { moveName, moverOf } from "../package/index.js";
import { allow, chip, create, element } from "./dom.js";
import { detail, headline, playerName, variantInWords } from "./wording.js";

/** @import { Offer, Scene } from "../matches/match.js" */
/** @import { Position } from "../package/index.js" */

/** @param {Scene} scene */
export function showPanel(scene) {
  const { position, you, link } = scene;
  const { variant, turn, winner, counts } = position;
  element("summary").textContent = `${variantInWords(variant)} · ${scene.title}`;
  for (const color of /** @type {const} */ (["black", "white"])) {
    const spoken = you === null ? "" : create("span", { class: "unseen" }, `, ${color}`);
    element(`${color}-name`).replaceChildren(playerName(scene, color), spoken);
    element(`${color}-count`).textContent = String(counts[color]);
    element(color).classList.toggle("active", color === (turn ?? winner));
  }
  const share = counts.black === counts.white ? 0.5 : counts.black / (counts.black + counts.white);
  element("balance").style.setProperty("--share", `${100 * share}%`);

  element("headline").textContent = headline(scene);
  element("detail").textContent = detail(scene);
  element("status").classList.toggle("busy", scene.isBusy);
  element("status").classList.toggle("over", turn === null);
  element("again").hidden = !scene.canPlayAgain;
  element("open-review").hidden = !scene.canReview;
  showOffers(scene.offers);
  element("invitation").hidden = link === "";
  element("link", HTMLInputElement).value = link;

  allow({ undo: scene.canUndo, redo: scene.canRedo, hint: scene.canHint });
  element("create-room").hidden = scene.exit !== "";
  element("exit").hidden = scene.exit === "";
  element("exit").textContent = scene.exit;
  element("opening").textContent = position.opening;
  showMoves(position);
}

/** @param {Offer[]} offers */
function showOffers(offers) {
  const row = element("offers");
  // The same offers keep their buttons, one of which may have the focus or be half pressed.
  if (row.textContent !== offers.map(({ label }) => label).join("")) {
    row.replaceChildren(...offers.map(({ label }) => create("button", {}, label)));
  }
  row.querySelectorAll("button").forEach((button, i) => (button.onclick = offers[i].accept));
  row.hidden = offers.length === 0;
}

/** @param {Position} position */
function showMoves(position) {
  const items = position.history.map((move, ply) =>
    create("li", {}, chip(moverOf(position, ply)), moveName(move, position.size)),
  );
  const list = element("moves");
  list.replaceChildren(...items);
  list.scrollTop = list.scrollHeight;
}

/**
 * For a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const log = element("log");
  log.append(create("p", {}, text));
  while (log.children.length > 10) log.children[0].remove();
}

let toastTimer = 0;

/**
 * Shows text over the board for long enough to read it. Empty text clears it.
 * @param {string} text
 */
export function toast(text) {
  const bubble = element("toast");
  if (text) bubble.textContent = text;
  bubble.classList.toggle("shown", text !== "");
  clearTimeout(toastTimer);
  if (text) toastTimer = window.setTimeout(() => toast(""), 1200 + 40 * text.length);
}
