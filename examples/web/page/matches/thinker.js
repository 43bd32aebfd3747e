// The page's side of the worker that runs the engine. Starting a worker needs the network, so one
// is started with the page, and is never ended before another is ready.

/** @import { Level, Rating } from "../wasm/engine.js" */
/** @typedef {{record: string, level: Level | null}} Question With no level, it asks for hints. */
/** @typedef {{ratings: Rating[]} | {failure: string}} Answer */
/** @typedef {{question: Question, settle: (answer: Answer) => void}} Job */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Worker>} Once it has all that it needs.
 */
function startWorker(module) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(module);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error("the engine's worker did not start"));
  });
}

export class Thinker {
  #module;
  #worker;
  /** @type {Job | null} */
  #running = null;
  /** @type {Job | null} */
  #waiting = null;

  /** @param {WebAssembly.Module} module */
  static async create(module) {
    return new Thinker(module, await startWorker(module));
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Worker} worker
   */
  constructor(module, worker) {
    this.#module = module;
    this.#worker = worker;
  }

  /**
   * One question at a time: abort the last before asking the next.
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Rating[]>}
   */
  ask(question, signal) {
    return new Promise((resolve, reject) => {
      /** @type {Job} */
      const job = {
        question,
        settle: (answer) =>
          "ratings" in answer ? resolve(answer.ratings) : reject(new Error(answer.failure)),
      };
      signal.addEventListener("abort", () => {
        reject(signal.reason);
        if (this.#waiting === job) this.#waiting = null;
        if (this.#running === job) this.#interrupt(job);
      });
      this.#waiting = job;
      if (!this.#running) this.#runNext();
    });
  }

  #runNext() {
    const job = (this.#running = this.#waiting);
    this.#waiting = null;
    if (!job) return;
    this.#worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data }) => {
      job.settle(data);
      this.#runNext();
    };
    this.#worker.postMessage(job.question);
  }

  /**
   * A search reads no messages, so the way to stop it is to replace its worker. If no other can be
   * started, the search runs to its end.
   * @param {Job} job
   */
  async #interrupt(job) {
    const fresh = await startWorker(this.#module).catch(() => null);
    if (!fresh || this.#running !== job) return fresh?.terminate();
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = fresh;
    this.#runNext();
  }
}
