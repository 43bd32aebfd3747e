// A game on this device: against the computer, or between two people.

import { capitalized } from "../view/wording.js";
import { Game, moverOf, opponent, pass } from "../wasm/game.js";
import { ReversiError } from "../wasm/library.js";
import { rememberGame } from "./match.js";

/** @import { Rating } from "../wasm/engine.js" */
/** @import { Format } from "../wasm/game.js" */
/** @import { Library } from "../wasm/library.js" */
/** @import { Match, Scene, Settings } from "./match.js" */
/** @import { Thinker } from "./thinker.js" */

/** @implements {Match} */
export class LocalMatch {
  #library;
  #thinker;
  #show;
  #settings;
  #you;
  #game;
  /** Aborted when the position changes, so that no late answer is applied to another. */
  #task = new AbortController();

  /**
   * @param {{library: Library, thinker: Thinker, show: (scene: Scene) => number}} page
   * @param {Settings} settings
   * @param {string | null} record A game to go on with. If it is damaged, a new one begins.
   */
  constructor({ library, thinker, show }, settings, record = null) {
    this.#library = library;
    this.#thinker = thinker;
    this.#show = show;
    this.#settings = settings;
    this.#you = settings.mode === "computer" ? settings.color : null;
    this.#game = new Game(library, settings.size, settings.start);
    try {
      if (record !== null) this.#game.load(record);
    } catch (error) {
      if (!(error instanceof ReversiError)) throw error;
    }
    this.#changed();
  }

  /** @param {number} square */
  play(square) {
    this.#game.play(square);
    this.#changed();
  }

  /** Against the computer, this goes back to the person's last choice. */
  undo() {
    this.#game.undo(this.#you);
    this.#changed();
  }

  hint() {
    this.#present({ isBusy: true, canHint: false, note: "Rating every move…" });
    this.#think(null, 0, (hints) => this.#present({ hints, canHint: false }));
  }

  playAgain() {
    const next = new Game(this.#library, this.#game.size, this.#settings.start);
    this.#game.destroy();
    this.#game = next;
    this.#changed();
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  /**
   * Bare moves do not say their board, so each size is tried. If none fits, the error is that of
   * the one that got furthest.
   * @param {string} record
   */
  load(record) {
    const errors = [];
    for (const size of [0, 6, 10]) {
      try {
        this.#game.load(record, size);
        return this.#changed();
      } catch (error) {
        if (!(error instanceof ReversiError)) throw error;
        errors.push(error);
      }
    }
    throw errors.sort((a, b) => b.line - a.line || b.column - a.column)[0];
  }

  end() {
    this.#task.abort();
    this.#game.destroy();
  }

  #changed() {
    this.#task.abort();
    this.#task = new AbortController();
    rememberGame(this.#settings, this.#game.save());
    const isComputersTurn = this.#you !== null && this.#game.turn === opponent(this.#you);
    const pause = this.#present({ isBusy: isComputersTurn });
    if (!isComputersTurn) return;
    this.#think(this.#settings.level, pause, ([best]) => this.play(best.square));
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
        this.#thinker.ask({ record: this.#game.save(), level }, signal),
        new Promise((resolve) => setTimeout(resolve, pause)),
      ]);
      if (!signal.aborted) use(ratings);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.#present({ interruption: "The engine failed", note: "Reload the page to go on." });
    }
  }

  /** @param {Partial<Scene>} particulars */
  #present(particulars) {
    const position = this.#game.position();
    const { turn, history } = position;
    const you = this.#you;
    const canPlay = turn !== null && (you === null || turn === you);
    const isYours = (/** @type {number} */ ply) => you === null || moverOf(position, ply) === you;
    return this.#show({
      position,
      title: you === null ? "Two players" : capitalized(this.#settings.level),
      you,
      rival: "Computer",
      interruption: "",
      note: "",
      link: "",
      hints: [],
      isRoom: false,
      isBusy: false,
      canPlay,
      canUndo: history.some((move, ply) => move !== pass && isYours(ply)),
      canHint: canPlay,
      canPlayAgain: turn === null,
      ...particulars,
    });
  }
}
