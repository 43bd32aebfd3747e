// A game on this device: against the computer, or between two people.

import { isBlank, readKept } from "../games/records.js";
import { keep, keepChange, newGame, setLastGame } from "../games/shelf.js";
import { Game, moverOf, opponent, pass } from "../package/index.js";
import { opponentName } from "../view/wording.js";
import { coach, Computer, failure } from "./computer.js";
import { stillScene } from "./match.js";

/** @import { KeptGame } from "../games/shelf.js" */
/** @import { Format } from "../package/index.js" */
/** @import { Match, Page, Scene } from "./match.js" */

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
  /** The squares that Redo would play. */
  #ahead;
  /** Shown until the person does something. */
  #news;
  /** Aborted when the position changes, so that no late answer is applied to another. */
  #task = new AbortController();

  /**
   * @param {Page} page
   * @param {KeptGame} kept
   * @param {string} news How the game came to be on the board.
   */
  constructor(page, kept, news = "") {
    const { settings } = kept;
    const isDamaged = kept.record !== "" && !readKept(kept);
    this.#page = page;
    this.#kept = isDamaged ? newGame(settings) : kept;
    this.#news = isDamaged ? "The stored game could not be read, so this is a new one." : news;
    this.#you = settings.mode === "computer" ? settings.color : null;
    this.#ahead = this.#kept.ahead;
    const { size, start } = settings;
    this.#game = this.#kept.record ? Game.parse(this.#kept.record) : new Game({ size, start });
    this.#computer = new Computer(settings);
    if (this.#you) this.#computer.prepare(this.#game.size);
    this.#changed();
  }

  get id() {
    return this.#kept.id;
  }

  /** @param {number} square */
  play(square) {
    this.#news = "";
    this.#advance(square);
    this.#changed();
  }

  /** Against the computer, this goes back to the person's last choice. */
  undo() {
    const { history } = this.#game;
    this.#game.undo(this.#you);
    const undone = history.slice(this.#game.history.length).filter((move) => move !== pass);
    this.#ahead = [...undone, ...this.#ahead];
    this.#news = "";
    this.#changed();
  }

  redo() {
    do this.#advance(this.#ahead[0]);
    while (this.#ahead.length > 0 && this.#isComputersTurn());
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
    const next = new Game({ size: this.#game.size, start: settings.start });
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
    const isOnLine = square === this.#ahead[0];
    if (!isOnLine && this.#ahead.length > 0) this.#keepUndoneLine();
    this.#game.play(square);
    this.#ahead = isOnLine ? this.#ahead.slice(1) : [];
  }

  #keepUndoneLine() {
    const line = readKept(this.#kept);
    if (line && (this.#ahead.length > longestTakeBack || line.position.turn === null)) {
      keep(newGame(this.#kept.settings, line.record));
    }
  }

  #keep() {
    const change = { record: this.#game.save(), ahead: this.#ahead };
    const isEmpty = this.#ahead.length === 0 && isBlank(this.#game.position());
    this.#kept = isEmpty ? { ...this.#kept, ...change } : keepChange(this.#kept, change);
    setLastGame(this.#kept);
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
    );
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {(answer: T) => void} use
   * @param {() => void} retry
   */
  async #think(work, use, retry) {
    const { signal } = this.#task;
    try {
      const answer = await work(signal);
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (!signal.aborted) this.#present(failure(error, retry));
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
      canPlay,
      canUndo: history.some((move, ply) => move !== pass && isYours(ply)),
      canRedo: this.#ahead.length > 0,
      canHint: canPlay,
      canPlayAgain: turn === null,
      canReview: turn === null && history.length > 0,
      ...particulars,
    });
  }
}
