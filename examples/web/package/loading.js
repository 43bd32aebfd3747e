// Getting the module, the weights and the book. Each file is read once, when it is first needed.

import { checkOptions } from "./errors.js";
import { Library } from "./library.js";

/**
 * A worker, as far as the package needs one.
 * @typedef {object} Thread
 * @property {(message: unknown) => void} send
 * @property {(isAwaited: boolean) => void} hold Whether it keeps the program from ending.
 * @property {() => void} stop
 */

/** A download that has brought nothing for so long has failed. */
const stallMilliseconds = 15_000;
const stalled = () => new Error("the download has stalled");

/** What differs between a browser and Node. These are the browser's, which node.js replaces. */
export const host = {
  /**
   * @param {URL} url
   * @returns {Promise<Uint8Array>}
   */
  async read(url) {
    const download = new AbortController();
    const watch = () => setTimeout(() => download.abort(stalled()), stallMilliseconds);
    let timer = watch();
    try {
      const response = await fetch(url, { signal: download.signal });
      if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
      // The host of a single-page app answers so for a file that it lacks.
      const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
      if (isPage) throw new Error("the host sent a web page in its place");
      const parts = [];
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        parts.push(part.value);
        clearTimeout(timer);
        timer = watch();
      }
      return new Uint8Array(await new Blob(parts).arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  },

  /**
   * @param {(message: any) => void} receive
   * @param {(error: Error) => void} fail
   * @returns {Thread}
   */
  startThread(receive, fail) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const timer = setTimeout(() => fail(stalled()), stallMilliseconds);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      receive(data);
    };
    worker.onerror = () => fail(new Error("the engine's worker could not run"));
    return {
      send: (message) => worker.postMessage(message),
      hold() {},
      stop() {
        clearTimeout(timer);
        worker.terminate();
      },
    };
  },

  cores: () => navigator.hardwareConcurrency,
};

// Each is spelled out, since that is how a bundler finds it.
const addresses = {
  "reversi-simd.wasm": new URL("./assets/reversi-simd.wasm", import.meta.url),
  "reversi.wasm": new URL("./assets/reversi.wasm", import.meta.url),
  "weights-6x6.bin": new URL("./assets/weights-6x6.bin", import.meta.url),
  "weights-8x8.bin": new URL("./assets/weights-8x8.bin", import.meta.url),
  "weights-10x10.bin": new URL("./assets/weights-10x10.bin", import.meta.url),
  "book-8x8.bin": new URL("./assets/book-8x8.bin", import.meta.url),
};

/** @typedef {keyof typeof addresses} Asset */

/** @type {URL | undefined} Where the files are instead. */
let folder;
/** @type {Map<Asset, Promise<Uint8Array>>} */
const files = new Map();
/** @type {Promise<void> | undefined} */
let loading;
/** @type {{module: WebAssembly.Module, library: Library} | undefined} */
let ready;

/** @param {Asset} name */
async function read(name) {
  const url = folder ? new URL(name, folder) : addresses[name];
  try {
    return await host.read(url);
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : cause;
    throw new Error(`${url} could not be read: ${why}`, { cause });
  }
}

/**
 * A file that could not be read is tried again the next time.
 * @param {Asset} name
 */
export function asset(name) {
  let file = files.get(name);
  if (!file) {
    files.set(name, (file = read(name)));
    file.catch(() => files.delete(name));
  }
  return file;
}

async function compile() {
  // Not compileStreaming, which fails on a host that does not know the file's type.
  const withSimd = /** @type {BufferSource} */ (await read("reversi-simd.wasm"));
  // A browser that has no SIMD finds that module invalid, and gets the slower one.
  const bytes = WebAssembly.validate(withSimd) ? withSimd : await read("reversi.wasm");
  const module = await WebAssembly.compile(/** @type {BufferSource} */ (bytes));
  ready = { module, library: await Library.create(module) };
}

/**
 * Loads the WebAssembly module. Await it before anything else; later calls cost nothing.
 * @param {object} options
 * @param {URL | string} [options.assets] A copy of the package's folder `assets/`, to be used in
 *   its place. In a page, the address may be relative.
 * @returns {Promise<void>}
 */
export async function load(options = {}) {
  const { assets } = checkOptions(options, "assets");
  if (assets) folder = new URL(String(assets).replace(/\/?$/, "/"), globalThis.location?.href);
  loading ??= compile().catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

export function loaded() {
  if (!ready) throw new Error("the package is not loaded: await load() first");
  return ready;
}
