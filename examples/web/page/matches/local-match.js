// A game on this device: against the computer, or between two people.

import { isBlank, readKept } from "../games/records.js";
import { keep, keepChange, newGame, setLastGame } from "../games/shelf.js";
import { capitalized } from "../view/wording.js";
import { Game, moverOf, opponent, pass } from "../wasm/game.js";

/** @import { KeptGame, Settings } from "../games/shelf.js" */
/** @import { Rating } from "../wasm/engine.js" */
/** @import { Format } from "../wasm/game.js" */
/** @import { Match, Page, Scene } from "./match.js" */

/** Undoing a move and its answer is a take-back. More, or a game's end, is worth keeping. */
const longestTakeBack = 2;

/** @implements {Match} */
export class LocalMatch {
  #page;
  #kept;
  #you;
  #game;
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
    const isDamaged = kept.record !== "" && !readKept(page.library, kept);
    this.#page = page;
    this.#kept = isDamaged ? newGame(settings) : kept;
    this.#news = isDamaged ? "The stored game could not be read, so this is a new one." : news;
    this.#you = settings.mode === "computer" ? settings.color : null;
    this.#ahead = this.#kept.ahead;
    this.#game = new Game(page.library, settings.size, settings.start);
    if (this.#kept.record) this.#game.load(this.#kept.record);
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
    this.#think(null, 0, (hints) => this.#present({ hints, canHint: false }));
  }

  playAgain() {
    const { settings } = this.#kept;
    const next = new Game(this.#page.library, this.#game.size, settings.start);
    const record = next.save();
    next.destroy();
    this.#page.playHere(newGame(settings, record));
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  end() {
    // Once more, since another tab may have taken the stored game elsewhere.
    this.#keep();
    this.#task.abort();
    this.#game.destroy();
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
    const line = readKept(this.#page.library, this.#kept);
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
    this.#think(this.#kept.settings.level, pause, ([best]) => {
      this.#advance(best.square);
      this.#changed();
    });
  }

  /**
   * @param {Settings["level"] | null} level Null for hints.
   * @param {number} pause The least number of milliseconds to take.
   * @param {(ratings: Rating[]) => void} use
   */
  async #think(level, pause, use) {
    const { signal } = this.#task;
    try {
      const [ratings] = await Promise.all([
        this.#page.thinker.ask({ record: this.#game.save(), level }, signal),
        new Promise((resolve) => setTimeout(resolve, pause)),
      ]);
      if (!signal.aborted) use(ratings);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      const accept = () => (level ? this.#changed() : this.hint());
      const offers = [{ label: "Try again", accept }];
      this.#present({ interruption: "The engine failed", note: "The game is as it was.", offers });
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
      position,
      title: you === null ? "Two players" : capitalized(this.#kept.settings.level),
      you,
      rival: "Computer",
      interruption: "",
      note: this.#news,
      offers: [],
      link: "",
      hints: [],
      isRoom: false,
      isBusy: false,
      canPlay,
      canUndo: history.some((move, ply) => move !== pass && isYours(ply)),
      canRedo: this.#ahead.length > 0,
      canHint: canPlay,
      canPlayAgain: turn === null,
      ...particulars,
    });
  }
}
