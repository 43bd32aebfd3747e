// Learning to play a variant. It is done in a worker, as an engine's thinking is.

import { checkOptions, fileOf, largest, optional, timeOf, whole } from "./errors.js";
import { Game, handleOf } from "./game.js";
import { ask } from "./thinkers.js";

/** @import { LearnOptions } from "./types.js" */

/**
 * Learns the variant of a game, by playing on from its position.
 * @param {Game} game
 * @param {LearnOptions} options
 * @returns {Promise<Uint8Array>} A weights file, for `new Engine({weights})`.
 */
export async function learn(game, options = {}) {
  if (!(game instanceof Game)) throw new TypeError("learn needs a Game");
  checkOptions(options, "games", "seed", "earlier", "milliseconds", "signal", "onProgress");
  const { games, seed = 0, earlier, milliseconds } = options;
  const question = {
    task: /** @type {const} */ ("learn"),
    game: handleOf(game).snapshot(),
    values: [optional("games", games), whole("seed", seed, 0, largest), timeOf(milliseconds)],
    weights: new Map(),
    earlier: fileOf("earlier", earlier),
  };
  return /** @type {Uint8Array} */ (await ask(async () => question, options));
}
