// The workers that all engines share. There are never more than a few, so nothing has to be closed.
//
// A search reads no messages, so the way to stop it is to end its worker. In a browser, starting a
// worker needs the network, so a worker is not ended before another is ready.

import { ReversiError } from "./errors.js";
import { host, loaded } from "./loading.js";

/** @import { Answer, Question } from "./answers.js" */

/**
 * @typedef {object} Job
 * @property {Question} question
 * @property {AbortSignal} [signal]
 * @property {(value: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const mostThinkers = 4;

class Thinker {
  /** @type {Job | null} */
  job = null;
  /** The engine that it last served, whose tables it still has. */
  engine = 0;
  /** @type {Set<number>} The sizes whose weights it has. */
  #sizes = new Set();
  /** @type {Pick<Job, "resolve" | "reject"> | null} Who gets the next answer. */
  #asker = null;
  #thread = host.startThread(
    (answer) => this.#receive(answer),
    (error) => this.#receive({ failure: error.message }),
  );

  /**
   * @param {WebAssembly.Module} module
   * @returns {Promise<unknown>} Once it has all that it needs.
   */
  start(module) {
    this.#thread.send(module);
    return new Promise((resolve, reject) => (this.#asker = { resolve, reject }));
  }

  /** @param {Job} job */
  run(job) {
    const weights = new Map([...job.question.weights].filter(([size]) => !this.#sizes.has(size)));
    for (const size of weights.keys()) this.#sizes.add(size);
    this.#asker = this.job = job;
    this.engine = job.question.setup.id;
    this.#thread.hold(true);
    this.#thread.send({ ...job.question, weights });
  }

  get isAbandoned() {
    return this.job?.signal?.aborted === true;
  }

  stop() {
    thinkers.delete(this);
    this.#thread.stop();
  }

  /** @param {Answer} answer */
  #receive(answer) {
    const asker = this.#asker;
    this.#asker = this.job = null;
    this.#thread.hold(false);
    if ("value" in answer) {
      asker?.resolve(answer.value);
    } else if (answer.place) {
      asker?.reject(new ReversiError(answer.failure, ...answer.place));
    } else {
      asker?.reject(new Error(answer.failure));
      this.stop();
    }
    dispatch();
  }
}

/** @type {Set<Thinker>} */
const thinkers = new Set();
/** @type {Set<Job>} In the order that they came. */
const waiting = new Set();
/** @type {Promise<void> | null} */
let starting = null;

const hasRoom = () => thinkers.size < Math.min(host.cores(), mostThinkers);
const abandoned = () => [...thinkers].filter((thinker) => thinker.isAbandoned);

/**
 * An engine does one thing at a time.
 * @param {Job} job
 */
function isDue({ question }) {
  return ![...thinkers].some(
    (thinker) => thinker.job && !thinker.isAbandoned && thinker.engine === question.setup.id,
  );
}

const needsAnother = () => abandoned().length > 0 || (hasRoom() && [...waiting].some(isDue));

function dispatch() {
  for (const job of waiting) {
    const idle = [...thinkers].filter((thinker) => !thinker.job);
    if (idle.length === 0) break;
    if (!isDue(job)) continue;
    waiting.delete(job);
    (idle.find(({ engine }) => engine === job.question.setup.id) ?? idle[0]).run(job);
  }
  // If none can be started, those that there are do the work, and an aborted search runs out.
  if (needsAnother()) startAnother().catch(() => {});
}

function startAnother() {
  return (starting ??= addThinker().then(
    () => {
      starting = null;
      dispatch();
    },
    (error) => {
      starting = null;
      if (thinkers.size === 0) for (const job of waiting) job.reject(error);
      throw error;
    },
  ));
}

async function addThinker() {
  // This may throw, and a worker that was left waiting would keep Node running.
  const { module } = loaded();
  const fresh = new Thinker();
  await fresh.start(module);
  if (thinkers.size > 0 && !needsAnother()) return fresh.stop();
  for (const thinker of abandoned()) thinker.stop();
  thinkers.add(fresh);
}

/** Makes sure that there is a worker. */
export async function prepareThinker() {
  if (thinkers.size === 0) await startAnother();
}

/**
 * @param {() => Promise<Question>} compose It may have files to wait for.
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
export async function ask(compose, signal) {
  signal?.throwIfAborted();
  /** @type {Job | undefined} */
  let job;
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      Promise.all([compose(), prepareThinker()]).then(([question]) => {
        if (signal?.aborted) return;
        waiting.add((job = { question, signal, resolve, reject }));
        dispatch();
      }, reject);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    if (job) waiting.delete(job);
    if (signal?.aborted) dispatch();
  }
}
