// A game on this device: against the computer, or between two people.

import { anotherGame, isBlank, readKept, rulesOf, withoutPasses } from "../games/records.js";
import { keep, keepChange, newGame, setLastGame } from "../games/shelf.js";
import { Game, moverOf, opponent, pass } from "../package/index.js";
import { opponentName } from "../view/wording.js";
import { coach, Computer, failure } from "./computer.js";
import { backToGame, stillScene } from "./match.js";

/** @import { KeptGame } from "../games/shelf.js" */
/** @import { Format } from "../package/index.js" */
/** @import { Match, Offer, Page, Scene } from "./match.js" */

/** Undoing a move and its answer is a take-back. More, or a game's end, is worth keeping. */
const longestTakeBack = 2;

const hintMilliseconds = 700;

/** @implements {Match} */
export class LocalMatch {
  #page;
  #kept;
  #you;
  #game;
  #computer;
  #isAside;
  /** Shown until the person does something. */
  #news;
  /** Aborted when the position changes, so that no late answer is applied to another. */
  #task = new AbortController();

  /**
   * @param {Page} page
   * @param {KeptGame} kept
   * @param {object} options
   * @param {string} [options.news] How the game came to be on the board.
   * @param {boolean} [options.isAside] Whether another game stays the one to go back to.
   */
  constructor(page, kept, { news = "", isAside = false } = {}) {
    const { settings } = kept;
    const game = kept.record === "" ? null : readKept(kept);
    const isDamaged = kept.record !== "" && !game;
    this.#page = page;
    this.#kept = isDamaged ? newGame(settings) : kept;
    this.#news = isDamaged ? "The stored game could not be read, so this is a new one." : news;
    this.#isAside = isAside;
    this.#you = settings.mode === "computer" ? settings.color : null;
    this.#game = game ?? new Game({ ...rulesOf(settings), start: settings.start });
    this.#computer = new Computer(settings);
    if (this.#you) this.#computer.prepare(this.#game);
    this.#changed();
  }

  get id() {
    return this.#kept.id;
  }

  get settings() {
    return this.#kept.settings;
  }

  /** @param {number} square */
  play(square) {
    this.#news = "";
    this.#advance(square);
    this.#changed();
  }

  /** Against the computer, this goes back to the person's last choice. */
  undo() {
    this.#game.undo(this.#you);
    this.#news = "";
    this.#changed();
  }

  redo() {
    while (this.#game.redo() && this.#isComputersTurn());
    this.#news = "";
    this.#changed();
  }

  hint() {
    this.#news = "";
    this.#present({ isBusy: true, canHint: false, note: "Rating every move…" });
    this.#think(
      (signal) => coach.analyze(this.#game, { milliseconds: hintMilliseconds, signal }),
      (hints) => this.#present({ hints, canHint: false }),
      () => this.hint(),
    );
  }

  playAgain() {
    const { settings } = this.#kept;
    const next = anotherGame(this.#game, settings.start);
    this.#page.playHere(newGame(settings, next.save()));
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  end() {
    // Once more, since another tab may have taken the stored game elsewhere.
    this.#keep();
    this.#task.abort();
  }

  #isComputersTurn() {
    return this.#you !== null && this.#game.turn === opponent(this.#you);
  }

  /** @param {number} square */
  #advance(square) {
    if (square === this.#game.undone[0]) {
      this.#game.redo();
    } else {
      this.#keepUndoneLine();
      this.#game.play(square);
    }
  }

  #keepUndoneLine() {
    const { length } = withoutPasses(this.#game.undone);
    if (length === 0) return;
    const line = this.#game.copy();
    while (line.redo());
    if (length > longestTakeBack || line.turn === null) {
      keep(newGame(this.settings, line.save(), this.#kept.source));
    }
  }

  #keep() {
    const record = this.#game.save();
    this.#kept = isBlank(this.#game) ? { ...this.#kept, record } : keepChange(this.#kept, record);
    if (!this.#isAside) setLastGame(this.#kept);
  }

  #playBothSides() {
    this.#page.playHere({ ...this.#kept, settings: { ...this.settings, mode: "screen" } });
  }

  #changed() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#keep();
    const pause = this.#present({ isBusy: this.#isComputersTurn() });
    if (!this.#isComputersTurn()) return;
    const looked = new Promise((resolve) => setTimeout(resolve, pause));
    this.#think(
      (signal) => Promise.all([this.#computer.choose(this.#game, signal), looked]),
      ([square]) => {
        this.#advance(square);
        this.#changed();
      },
      () => this.#changed(),
      { label: "Play both sides", accept: () => this.#playBothSides() },
    );
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {(answer: T) => void} use
   * @param {() => void} retry
   * @param {Offer[]} otherWays To go on, if the work fails.
   */
  async #think(work, use, retry, ...otherWays) {
    const { signal } = this.#task;
    try {
      const answer = await work(signal);
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (!signal.aborted) this.#present(failure(error, retry, ...otherWays));
    }
  }

  /** @param {Partial<Scene>} particulars */
  #present(particulars) {
    const position = this.#game.position();
    const { turn, history } = position;
    const you = this.#you;
    const canPlay = turn !== null && (you === null || turn === you);
    const isYours = (/** @type {number} */ ply) => you === null || moverOf(position, ply) === you;
    return this.#page.show({
      ...stillScene(position),
      title: you === null ? "Two players" : opponentName(this.#kept.settings),
      you,
      rival: "Computer",
      note: this.#news,
      exit: this.#isAside ? backToGame : "",
      canPlay,
      canUndo: history.some((move, ply) => move !== pass && isYours(ply)),
      canRedo: this.#game.undone.length > 0,
      canHint: canPlay,
      canPlayAgain: turn === null,
      canReview: turn === null && history.length > 0,
      ...particulars,
    });
  }
}
