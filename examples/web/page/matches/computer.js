// The page's engines: the opponent that the settings ask for, and the coach.

import { Engine } from "../package/index.js";

/** @import { Settings } from "../games/shelf.js" */
/** @import { Game } from "../package/index.js" */
/** @import { Offer, Scene } from "./match.js" */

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
 * @param {Offer[]} others
 * @returns {Partial<Scene>}
 */
export function failure(error, accept, ...others) {
  console.warn(error);
  return {
    interruption: "The computer did not answer",
    note: "Nothing is lost. It needs the network the first time on each board.",
    offers: [{ label: "Try again", accept }, ...others],
  };
}

export class Computer {
  #withBook;
  #withoutBook;
  /** @type {Promise<boolean> | undefined} */
  #hasBook;

  /** @param {Settings} settings */
  constructor({ level, strength }) {
    const options = { ...(strength === null ? { level } : { strength }), seed: randomSeed() };
    this.#withBook = new Engine({ ...options, book: true });
    this.#withoutBook = new Engine(options);
  }

  /**
   * Fetches what it needs while the person thinks, and says whether its book came. It can play
   * without, so a game waits for that only once.
   * @param {Game} game
   */
  prepare(game) {
    return (this.#hasBook ??= this.#withBook.prepare(game).then(
      () => true,
      () => false,
    ));
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async choose(game, signal) {
    const [hasBook] = await Promise.all([this.prepare(game), this.#withoutBook.prepare(game)]);
    const engine = hasBook ? this.#withBook : this.#withoutBook;
    return (await engine.search(game, { signal })).square;
  }
}
