// Going through a finished game with the coach. It covers the match, which goes on underneath.

import { gameAt } from "../games/records.js";
import { coach, failure } from "../matches/computer.js";
import { stillScene } from "../matches/match.js";
import { moveName } from "../package/index.js";
import { allow, chip, create, element, onPress } from "./dom.js";
import { drawGraph, showChance } from "./graph.js";
import { accuracies, explanation, verdict } from "./review-wording.js";

/** @import { Scene } from "../matches/match.js" */
/** @import { Color, Game, MoveReview } from "../package/index.js" */
/** @import { Screen } from "./screen.js" */

/** @param {MoveReview} move */
const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";

export class ReviewView {
  /** @type {{game: Game, covered: Scene, task: AbortController} | null} */
  #open = null;
  /** @type {MoveReview[]} Empty until the coach has answered. */
  #moves = [];
  /** @type {MoveReview[]} The player's own, or with two players those of both. */
  #mistakes = [];
  #slider = element("review-move", HTMLInputElement);
  #notice = element("notice");
  #screen;

  /**
   * @param {Screen} screen
   * @param {(record: string, color: Color | null, news: string) => void} retry
   */
  constructor(screen, retry) {
    this.#screen = screen;
    this.#slider.addEventListener("input", () => this.#goTo(this.#moves[this.#place]));
    onPress("previous-move", () => this.#goTo(this.#moves[this.#place - 1]));
    onPress("next-move", () => this.#goTo(this.#moves[this.#place + 1]));
    onPress("next-mistake", () => {
      const { ply } = this.#moves[this.#place];
      this.#goTo(this.#mistakes.find((move) => move.ply > ply) ?? this.#mistakes[0]);
    });
    onPress("retry", () => {
      if (!this.#open) return;
      const { game, covered } = this.#open;
      const { ply, color, played } = this.#moves[this.#place];
      const change = covered.you && covered.you !== color ? `You now play ${color}. ` : "";
      const news = `${change}Find a move to replace ${moveName(played.square, game.size)}.`;
      retry(gameAt(game, ply).save(), covered.you && color, news);
    });
    onPress("close-review", () => this.#close());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
  }

  /** @param {Game} game The one on the screen. */
  open(game) {
    const covered = this.#screen.scene;
    if (!covered) return;
    this.#open = { game, covered, task: new AbortController() };
    this.#notice.textContent = covered.notice;
    this.#fill([], "");
    element("game").classList.add("reviewing");
    this.#slider.focus({ preventScroll: true });
    this.#ask();
  }

  /**
   * Whether a scene of the match must wait until the review closes. A new game closes it.
   * @param {Scene} scene
   */
  covers(scene) {
    if (!scene.canReview) this.end();
    if (!this.#open) return false;
    this.#open.covered = scene;
    if (this.#notice.textContent !== scene.notice) this.#notice.textContent = scene.notice;
    return true;
  }

  /** Leaves the screen to whoever shows the next scene. */
  end() {
    if (!this.#open) return;
    this.#open.task.abort();
    this.#open = null;
    element("game").classList.remove("reviewing");
    this.#screen.clear();
  }

  #close() {
    const covered = this.#open?.covered;
    if (!covered) return;
    this.end();
    this.#screen.show(covered);
    element("open-review").focus({ preventScroll: true });
  }

  get #place() {
    return this.#slider.valueAsNumber - 1;
  }

  async #ask() {
    if (!this.#open) return;
    const { game, covered, task } = this.#open;
    const note = "The coach is rating every move.";
    this.#show(game, { interruption: "Reviewing the game", note, isBusy: true });
    try {
      const review = await coach.review(game, { signal: task.signal });
      this.#fill(review.moves, accuracies(covered, review));
      this.#goTo(this.#mistakes[0] ?? this.#moves[0]);
    } catch (error) {
      if (!task.signal.aborted) this.#show(game, failure(error, () => this.#ask()));
    }
  }

  /**
   * @param {MoveReview[]} moves
   * @param {string} accuracy
   */
  #fill(moves, accuracy) {
    if (!this.#open) return;
    const { game, covered } = this.#open;
    const mistakes = moves.filter(isMistake);
    this.#moves = moves;
    this.#mistakes = mistakes.filter(({ color }) => !covered.you || color === covered.you);
    this.#slider.max = String(Math.max(moves.length, 1));
    drawGraph(moves, this.#mistakes);
    element("accuracy").textContent = accuracy;
    const items = mistakes.map((move) => this.#item(move, game.size));
    element("mistakes").replaceChildren(...items);
    this.#allow(undefined);
    showChance(covered, undefined);
  }

  /**
   * @param {MoveReview} move
   * @param {number} size
   */
  #item(move, size) {
    const { color, grade, played } = move;
    const name = `${this.#moves.indexOf(move) + 1}. ${moveName(played.square, size)} `;
    const label = create("span", { class: grade }, grade);
    const button = create("button", {}, chip(color), name, label);
    button.dataset.ply = String(move.ply);
    button.addEventListener("click", () => {
      this.#goTo(move);
      // On a phone, the list is far below it.
      element("frame").scrollIntoView({ block: "nearest" });
    });
    return create("li", {}, button);
  }

  /** @param {MoveReview | undefined} move */
  #goTo(move) {
    if (!this.#open || !move) return;
    const { game, covered } = this.#open;
    const number = this.#moves.indexOf(move) + 1;
    this.#slider.value = String(number);
    this.#slider.setAttribute("aria-valuetext", `${number} of ${this.#moves.length}`);
    for (const button of element("mistakes").querySelectorAll("button")) {
      button.setAttribute("aria-current", String(button.dataset.ply === String(move.ply)));
    }
    this.#allow(move);
    showChance(covered, move);
    this.#show(gameAt(game, move.ply + 1), {
      interruption: `${number}. ${verdict(covered, move)}`,
      note: explanation(move, game.size),
      hints: move.grade === "best" ? [] : [move.best],
      marks: move.reasons.flatMap(({ square }) => square ?? []),
      reply: move.reply,
    });
  }

  /** @param {MoveReview | undefined} move The one that is shown. */
  #allow(move) {
    allow({
      "previous-move": move && move !== this.#moves[0],
      "next-move": move && move !== this.#moves.at(-1),
      "next-mistake": move && this.#mistakes.some((other) => other !== move),
      retry: move && !move.isForced,
    });
  }

  /**
   * @param {Game} game
   * @param {Partial<Scene>} particulars
   */
  #show(game, particulars) {
    if (!this.#open) return;
    const { you, rival } = this.#open.covered;
    // Stepping is not playing, so there is no move to hear or to announce.
    this.#screen.clear();
    const still = stillScene(game.position());
    this.#screen.show({ ...still, title: "Review", you, rival, ...particulars });
  }
}
