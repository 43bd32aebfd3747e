// The page's engines: the opponent that the settings ask for, and the coach.

import { Engine } from "../package/index.js";

/** @import { Settings } from "../games/shelf.js" */
/** @import { Game } from "../package/index.js" */
/** @import { Scene } from "./match.js" */

/** Where each level lies on the slider, as the engine's manual gives it. */
export const levelStrengths = { easy: 7, medium: 41, hard: 73, expert: 100 };

/** At full strength, for hints, reviews and puzzles. */
export const coach = new Engine();

/** Makes one game or puzzle differ from the next. */
export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * What to show when an engine has not answered.
 * @param {unknown} error
 * @param {() => void} accept Asks it again.
 * @returns {Partial<Scene>}
 */
export function failure(error, accept) {
  console.warn(error);
  return {
    interruption: "The computer did not answer",
    note: "Nothing is lost. It needs the network the first time on each board.",
    offers: [{ label: "Try again", accept }],
  };
}

export class Computer {
  #withBook;
  #withoutBook;

  /** @param {Settings} settings */
  constructor({ level, strength }) {
    const options = { ...(strength === null ? { level } : { strength }), seed: randomSeed() };
    this.#withBook = new Engine({ ...options, book: true });
    this.#withoutBook = new Engine(options);
  }

  /**
   * Fetches what it needs while the person thinks, and says whether all of that came.
   * @param {number} size
   */
  prepare(size) {
    return this.#withBook.prepare(size).then(
      () => true,
      () => false,
    );
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async choose(game, signal) {
    // It can play on without the book, if the network has gone.
    const engine = (await this.prepare(game.size)) ? this.#withBook : this.#withoutBook;
    return (await engine.search(game, { signal })).square;
  }
}
