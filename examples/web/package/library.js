// One instance of the WebAssembly module, and the passing of values to and from its functions; see
// module/exchange.hpp. The caller's thread has one instance, and each worker has its own.

import { ReversiError } from "./errors.js";

/** @typedef {number | undefined} Argument */

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Library {
  /** @type {Record<string, (...values: Argument[]) => number>} The module's functions. */
  c;
  /** @type {{listLength: number, strength: number, variety: number}} The most of each. */
  bounds;
  /** @type {Int32Array | undefined} Another thread ends a search by setting this to 1. */
  aborted;
  /** @type {((progress: unknown) => void) | undefined} Hears of the work in hand. */
  watcher;
  #memory;
  #list;

  /** @param {WebAssembly.Module} module */
  static async create(module) {
    /** @type {Record<string, (...values: never[]) => number>} */
    const provided = {
      emscripten_notify_memory_growth: () => 0,
      /**
       * The module has only use for the time that passes, which it gets in nanoseconds.
       * @param {unknown[]} values The last is where the answer goes.
       */
      clock_time_get(...values) {
        const now = BigInt(Math.round(performance.now() * 1e6));
        new DataView(memory.buffer).setBigUint64(Number(values.at(-1)), now, true);
        return 0;
      },
      /** The C++ runtime asks for the environment as it starts. It is empty. */
      environ_sizes_get(/** @type {number} */ count, /** @type {number} */ bytes) {
        for (const place of [count, bytes]) new DataView(memory.buffer).setUint32(place, 0);
        return 0;
      },
      environ_get: () => 0,
      is_aborted: () => (library.aborted ? Atomics.load(library.aborted, 0) : 0),
      is_watched: () => Number(library.watcher !== undefined),
      send_progress() {
        library.watcher?.(library.#answer());
        return 0;
      },
    };
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      // The others are for printing and exiting, which only a crash leads to.
      (imports[group] ??= {})[name] =
        provided[name] ??
        (() => {
          throw new Error(`the WebAssembly module failed, calling ${name}`);
        });
    }
    const { exports } = await WebAssembly.instantiate(module, imports);
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const library = new Library(exports, memory);
    return library;
  }

  /**
   * @param {WebAssembly.Exports} exports
   * @param {WebAssembly.Memory} memory
   */
  constructor(exports, memory) {
    this.c = /** @type {Library["c"]} */ (exports);
    this.#memory = memory;
    this.c._initialize();
    this.c.describe_bounds();
    this.bounds = this.#answer();
    this.#list = this.c.malloc(Int32Array.BYTES_PER_ELEMENT * this.bounds.listLength);
  }

  /**
   * Valid until the next C call, which may move the memory.
   * @param {number} address
   * @param {number} length
   */
  bytes(address, length) {
    return new Uint8Array(this.#memory.buffer, address, length);
  }

  /**
   * A text that ends in a NUL.
   * @param {number} address
   */
  text(address) {
    const rest = new Uint8Array(this.#memory.buffer, address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * Lends `use` a copy of some bytes, in the module.
   * @param {Uint8Array} contents
   * @param {(address: number) => void} use
   */
  borrow(contents, use) {
    const address = this.c.malloc(contents.length + 1);
    if (address === 0) throw new ReversiError("out of memory");
    try {
      this.bytes(address, contents.length).set(contents);
      use(address);
    } finally {
      this.c.free(address);
    }
  }

  /**
   * Calls a function whose last argument is a reversi_error, and throws what it reports.
   * @param {string} name
   * @param {Argument[]} values
   */
  call(name, ...values) {
    if (this.c[name](...values, this.c.error_place()) === 0) return;
    this.c.describe_error();
    const { message, line, column } = this.#answer();
    throw new ReversiError(message, line, column);
  }

  /**
   * Likewise, for one of the module's own that has an answer.
   * @param {string} name
   * @param {Argument[]} values
   */
  ask(name, ...values) {
    this.call(name, ...values);
    return this.#answer();
  }

  /**
   * Calls a function that writes a list.
   * @param {string} name
   * @param {number[]} values
   */
  list(name, ...values) {
    const count = this.c[name](...values, this.#list, this.bounds.listLength);
    return [...new Int32Array(this.#memory.buffer, this.#list, count)];
  }

  /**
   * Sets the texts for the next of the module's own functions.
   * @param {Uint8Array[]} texts
   */
  giveTexts(...texts) {
    this.c.clear_texts();
    for (const text of texts) this.bytes(this.c.add_text(text.length), text.length).set(text);
  }

  #answer() {
    return JSON.parse(this.text(this.c.answer_text()));
  }
}
