// Runs the engine off the page's thread. Its first message is the module, which it answers when it
// is ready. The rest are questions.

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

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Awaited<ReturnType<typeof prepare>> | null} */
let prepared = null;

/**
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
async function answer({ record, level }) {
  try {
    const { game, engine } = (prepared ??= await prepare(compiled));
    game.load(record);
    engine.prepare(game.size);
    engine.setLevel(level ?? "full");
    return { ratings: level ? [engine.search(game)] : engine.analyze(game, hintLimits) };
  } catch (error) {
    // An instance that has failed may be in any state, so the next question gets a new one.
    prepared = null;
    return { failure: String(error) };
  }
}

onmessage = ({ data: module }) => {
  compiled = module;
  onmessage = async ({ data: question }) => postMessage(await answer(question));
  postMessage("ready");
};
