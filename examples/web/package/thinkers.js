// The workers that all engines share. There are never more than a few, so nothing has to be closed.
//
// A search reads no messages, so an abort reaches it through shared memory. Many pages are allowed
// none, and there its worker has to be ended. Starting a worker needs the network, so a worker is
// not ended before another is ready.

import { ReversiError } from "./errors.js";
import { host, loaded } from "./loading.js";

/** @import { Answer, Progress, Question } from "./answers.js" */

/**
 * @typedef {object} Job
 * @property {Question} question
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 * @property {(value: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Job} [next] Of the same engine, which does one thing at a time.
 */

const mostThinkers = 4;

/** A worker that has been told to stop is waited for about as long as a new one would take. */
const patienceMilliseconds = 150;

/** @param {Job} job All learning counts as one engine, and so leaves the other workers free. */
const engineOf = (job) => job.question.setup?.id ?? 0;

class Thinker {
  /** @type {Job | null} */
  job = null;
  /** Its job was aborted, and it is no longer waited for. */
  isAbandoned = false;
  /** The engine that it last served, whose tables it still has. */
  engine = 0;
  /** @type {Set<number>} The sizes whose weights it has. */
  #sizes = new Set();
  /** @type {Pick<Job, "resolve" | "reject"> | null} Who gets the next answer. */
  #asker = null;
  #aborted = globalThis.SharedArrayBuffer && new Int32Array(new SharedArrayBuffer(4));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #thread = host.startThread(
    (message) => ("progress" in message ? this.#report(message) : this.#receive(message)),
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
    this.engine = engineOf(job);
    this.#aborted?.fill(0);
    this.#thread.hold(true);
    const isWatched = job.onProgress !== undefined;
    this.#thread.send({ ...job.question, weights, isWatched, aborted: this.#aborted });
  }

  /** @param {Job} job The one that it has. */
  abort(job) {
    if (this.#aborted) Atomics.store(this.#aborted, 0, 1);
    const abandon = () => {
      this.isAbandoned = true;
      release(job);
      dispatch();
    };
    this.#timer = setTimeout(abandon, this.#aborted ? patienceMilliseconds : 0);
  }

  stop() {
    thinkers.delete(this);
    this.#thread.stop();
  }

  /** @param {Progress} news */
  #report({ progress }) {
    const { signal, onProgress } = this.job ?? {};
    if (!signal?.aborted) onProgress?.(progress);
  }

  /** @param {Answer} answer */
  #receive(answer) {
    const asker = this.#asker;
    clearTimeout(this.#timer);
    if (this.job && !this.isAbandoned) release(this.job);
    this.#asker = this.job = null;
    this.isAbandoned = false;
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
/** @type {Set<Job>} Those that wait only for a worker, in the order that they came. */
const due = new Set();
/** @type {Map<number, Job>} The last job of each engine that has any. */
const lastJobs = new Map();
/** @type {Promise<void> | null} */
let starting = null;

const hasRoom = () => thinkers.size < Math.min(host.cores(), mostThinkers);
const abandoned = () => [...thinkers].filter((thinker) => thinker.isAbandoned);
const needsAnother = () => abandoned().length > 0 || (due.size > 0 && hasRoom());

/** @param {Job} job */
function enqueue(job) {
  const last = lastJobs.get(engineOf(job));
  lastJobs.set(engineOf(job), job);
  if (last) last.next = job;
  else due.add(job);
}

/**
 * Lets its engine go on to the next job.
 * @param {Job} job
 */
function release(job) {
  due.delete(job);
  if (job.next) due.add(job.next);
  else lastJobs.delete(engineOf(job));
}

function dispatch() {
  for (const job of due) {
    if (job.signal?.aborted) {
      release(job);
      continue;
    }
    const idle = [...thinkers].filter((thinker) => !thinker.job);
    if (idle.length === 0) break;
    due.delete(job);
    (idle.find(({ engine }) => engine === engineOf(job)) ?? idle[0]).run(job);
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
      for (const job of thinkers.size === 0 ? due : []) {
        job.reject(error);
        release(job);
      }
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

/** @type {WeakMap<AbortSignal, Set<Job["reject"]>>} */
const rejections = new WeakMap();

/**
 * The calls that a signal ends. They share a listener, since each one more takes longer to add.
 * @param {AbortSignal} signal
 */
function callsOf(signal) {
  const calls = rejections.get(signal) ?? new Set();
  if (rejections.has(signal)) return calls;
  rejections.set(signal, calls);
  signal.addEventListener("abort", () => {
    for (const reject of calls) reject(signal.reason);
    for (const thinker of thinkers) if (thinker.job?.signal === signal) thinker.abort(thinker.job);
  });
  return calls;
}

/**
 * @param {() => Promise<Question>} compose It may have files to wait for.
 * @param {Pick<Job, "signal" | "onProgress">} options
 * @returns {Promise<unknown>}
 */
export async function ask(compose, { signal, onProgress }) {
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError("onProgress must be a function");
  }
  signal?.throwIfAborted();
  const calls = signal && callsOf(signal);
  /** @type {Job["reject"]} */
  let abort = () => {};
  return new Promise((resolve, reject) => {
    calls?.add((abort = reject));
    Promise.all([compose(), prepareThinker()]).then(([question]) => {
      enqueue({ question, signal, onProgress, resolve, reject });
      dispatch();
    }, reject);
  }).finally(() => calls?.delete(abort));
}
