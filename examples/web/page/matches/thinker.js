// The page's side of the worker that runs the engine.

/** @import { Level, Rating } from "../wasm/engine.js" */
/** @typedef {{record: string, level: Level | null}} Question With no level, it asks for hints. */
/** @typedef {{ratings: Rating[]} | {failure: string}} Answer */

export class Thinker {
  #module;
  /** @type {Worker | null} */
  #worker = null;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * One question at a time: abort the last before asking the next.
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Rating[]>}
   */
  ask(question, signal) {
    const worker = (this.#worker ??= this.#startWorker());
    return new Promise((resolve, reject) => {
      // A search reads no messages, so the way to stop it is to end its worker.
      const fail = (/** @type {unknown} */ cause) => {
        signal.removeEventListener("abort", fail);
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        this.#worker = null;
        reject(new Error("the engine gave no answer", { cause }));
      };
      signal.addEventListener("abort", fail);
      worker.onerror = fail;
      worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data }) => {
        if ("failure" in data) return fail(data.failure);
        signal.removeEventListener("abort", fail);
        resolve(data.ratings);
      };
      worker.postMessage(question);
    });
  }

  #startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(this.#module);
    return worker;
  }
}
