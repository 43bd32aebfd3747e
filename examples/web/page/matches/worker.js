// Runs the engine off the page's thread. Its first message is the module; the rest are questions.

import { Engine } from "../wasm/engine.js";
import { Game } from "../wasm/game.js";
import { Library } from "../wasm/library.js";

/** @import { Answer, Question } from "./thinker.js" */

const hintLimits = { milliseconds: 700 };

/** @param {WebAssembly.Module} module */
async function prepare(module) {
  const library = await Library.create(module);
  // The seed makes one game differ from the next.
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { game: new Game(library), engine: new Engine(library, { seed }) };
}

/**
 * @param {ReturnType<typeof prepare>} prepared
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
async function answer(prepared, { record, level }) {
  try {
    const { game, engine } = await prepared;
    game.load(record);
    engine.setLevel(level ?? "full");
    return { ratings: level ? [engine.search(game)] : engine.analyze(game, hintLimits) };
  } catch (error) {
    return { failure: String(error) };
  }
}

onmessage = ({ data: module }) => {
  const prepared = prepare(module);
  onmessage = async ({ data: question }) => postMessage(await answer(prepared, question));
};
