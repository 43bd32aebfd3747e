// The board: its squares, the keyboard, and the ripple of flips.

import { moveName, pass } from "../package/index.js";
import { create, element } from "./dom.js";
import { scoreInWords, scoreLabel } from "./wording.js";

/** @import { Scene } from "../matches/match.js" */
/** @import { Step } from "./step.js" */

/** In milliseconds. */
export const timing = { drop: 160, ring: 85, flip: 380 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardView {
  #grid = element("board");
  /** @type {{cell: HTMLElement, disc: HTMLElement, score: HTMLElement}[]} */
  #squares = [];
  #size = 0;
  /** @type {number[]} */
  #holes = [];
  /** The one square that Tab stops at. */
  #cursor = 0;
  #choose;

  /** @param {(square: number) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    const frame = element("frame");
    new ResizeObserver(([{ contentRect }]) => {
      frame.style.setProperty("--width", `${contentRect.width}px`);
    }).observe(frame);
  }

  /** @param {boolean} areShown */
  showDots(areShown) {
    this.#grid.classList.toggle("dots", areShown);
  }

  /** @param {Scene} scene */
  show({ position, canPlay, hints, marks, reply }) {
    const { size, blocked, cells, legal, history, turn } = position;
    if (size !== this.#size || `${blocked}` !== `${this.#holes}`) this.#build(size, blocked);
    this.markRefused(null);
    const last = history.findLast((move) => move !== pass);
    this.#grid.dataset.turn = turn ?? "";
    for (const [square, { cell, disc, score }] of this.#squares.entries()) {
      if (blocked.includes(square)) continue;
      const color = cells[square];
      if (color !== (cell.dataset.disc ?? null)) {
        for (const animation of disc.getAnimations()) animation.cancel();
        if (color) cell.dataset.disc = color;
        else delete cell.dataset.disc;
      }
      const isLegal = canPlay && legal.includes(square);
      const hint = hints.find((rating) => rating.square === square);
      const isBest = hint?.kind === hints[0]?.kind && hint?.discs === hints[0]?.discs;
      cell.classList.toggle("legal", isLegal);
      cell.classList.toggle("last", square === last);
      cell.classList.toggle("marked", marks.includes(square));
      cell.classList.toggle("reply", square === reply);
      cell.classList.toggle("rated", hint !== undefined);
      cell.classList.toggle("best", hint !== undefined && isBest);
      score.textContent = hint ? scoreLabel(hint) : "";
      const words = [
        moveName(square, size),
        color ?? (isLegal ? "legal move" : "empty"),
        square === last && "last move",
        square === reply && "the answer",
        hint && scoreInWords(hint),
      ];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
    }
  }

  /**
   * Replays the move that has just been shown, and says how many milliseconds that takes.
   * @param {Step} step
   */
  animate({ square, flipped }) {
    if (reducedMotion.matches) return 0;
    this.#squares[square].disc.animate([{ transform: "scale(1.35)", offset: 0 }], {
      duration: timing.drop,
      easing: "ease-in",
    });
    let duration = timing.drop;
    for (const { square: other, across, down, ring } of flipped) {
      // It rolls away from the new disc.
      const axis = `${-down}, ${across}, 0`;
      const { disc } = this.#squares[other];
      const delay = timing.ring * ring;
      disc.style.setProperty("--axis", axis);
      const transform = [
        `scale(1) rotate3d(${axis}, -180deg)`,
        `scale(1.16) rotate3d(${axis}, -90deg)`,
        `scale(1) rotate3d(${axis}, 0deg)`,
      ];
      const easing = "ease-in-out";
      disc.animate({ transform }, { delay, duration: timing.flip, easing, fill: "backwards" });
      duration = Math.max(duration, delay + timing.flip);
    }
    return duration;
  }

  /**
   * Marks a square that cannot be played, until the next scene or the next such square.
   * @param {number | null} refused
   */
  markRefused(refused) {
    for (const [square, { cell }] of this.#squares.entries()) {
      cell.classList.toggle("refused", square === refused);
    }
  }

  focus() {
    this.#squares[this.#cursor].cell.focus({ preventScroll: true });
  }

  /**
   * @param {number} size
   * @param {number[]} holes
   */
  #build(size, holes) {
    this.#size = size;
    this.#holes = holes;
    this.#squares = Array.from({ length: size ** 2 }, (_, square) => {
      const disc = create("div", { class: "disc" });
      const score = create("div", { class: "score", "aria-hidden": "true" });
      const cell = create("div", { class: "square", role: "gridcell" });
      if (holes.includes(square)) {
        cell.classList.add("hole");
        cell.setAttribute("aria-label", `${moveName(square, size)}, hole`);
        cell.setAttribute("aria-disabled", "true");
        return { cell, disc, score };
      }
      cell.tabIndex = -1;
      cell.append(disc, score);
      cell.addEventListener("click", () => this.#choose(square));
      cell.addEventListener("focus", () => this.#moveCursor(square));
      return { cell, disc, score };
    });
    const cells = this.#squares.map(({ cell }) => cell);
    const lines = [...Array(size).keys()];
    this.#grid.style.setProperty("--size", String(size));
    this.#grid.replaceChildren(
      ...lines.map((i) => create("div", { role: "row" }, ...cells.slice(i * size, (i + 1) * size))),
    );
    const columnName = (/** @type {number} */ column) => moveName(column, size).charAt(0);
    element("columns").replaceChildren(...lines.map((i) => create("span", {}, columnName(i))));
    element("rows").replaceChildren(...lines.map((i) => create("span", {}, String(i + 1))));
    const center = (Math.floor(size / 2) - 1) * (size + 1);
    this.#cursor = [center, ...cells.keys()].find((square) => !holes.includes(square)) ?? center;
    this.#moveCursor(this.#cursor);
  }

  /** @param {number} square */
  #moveCursor(square) {
    this.#squares[this.#cursor].cell.tabIndex = -1;
    this.#cursor = square;
    this.#squares[square].cell.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const size = this.#size;
    const [column, row] = [this.#cursor % size, Math.floor(this.#cursor / size)];
    const squares = [...this.#squares.keys()].filter((square) => !this.#holes.includes(square));
    const across = squares.filter((square) => Math.floor(square / size) === row);
    const down = squares.filter((square) => square % size === column);
    /** @type {(line: number[], steps: number) => number} */
    const along = (line, steps) => line[line.indexOf(this.#cursor) + steps] ?? this.#cursor;
    const target = {
      ArrowLeft: along(across, -1),
      ArrowRight: along(across, 1),
      ArrowUp: along(down, -1),
      ArrowDown: along(down, 1),
      Home: across[0],
      End: across.at(-1),
      PageUp: down[0],
      PageDown: down.at(-1),
    }[event.key];
    if (target !== undefined) {
      this.#squares[target].cell.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#choose(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}
