// One instance of the WebAssembly module, and the passing of text, lists and errors to and from
// its C functions. The caller's thread has one instance, and each worker has its own.

import { bytesOf, ReversiError } from "./errors.js";

// From reversi/c/reversi.h.
const errorBytes = 512;
const longestList = 512;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Library {
  /** @type {Record<string, (...values: (number | bigint)[]) => number>} The C functions. */
  c;
  /** @type {Int32Array | undefined} Another thread ends a search by setting this to 1. */
  aborted;
  #memory;
  #error;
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
    this.#error = this.c.malloc(errorBytes);
    this.#list = this.c.malloc(4 * longestList);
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
   * Likewise, for 32-bit integers.
   * @param {number} address
   * @param {number} count
   */
  integers(address, count) {
    return new Int32Array(this.#memory.buffer, address, count);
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
   * Lends `use` some zeroed memory, or a copy of some bytes.
   * @template T
   * @param {number | Uint8Array} contents
   * @param {(address: number) => T} use
   */
  borrow(contents, use) {
    const length = typeof contents === "number" ? contents : contents.length;
    const address = this.c.malloc(length + 1);
    if (address === 0) throw new ReversiError("out of memory");
    try {
      const place = this.bytes(address, length);
      if (typeof contents === "number") place.fill(0);
      else place.set(contents);
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /**
   * Calls a C function whose last argument is a reversi_error, and throws what it reports.
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  call(name, ...values) {
    if (this.c[name](...values, this.#error) === 0) return;
    const [, line, column] = this.integers(this.#error, 3);
    throw new ReversiError(this.text(this.#error + 12), line, column);
  }

  /**
   * Likewise, for one that gives a handle or an integer through the argument before that.
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  output(name, ...values) {
    return this.borrow(4, (place) => {
      this.call(name, ...values, place);
      return this.integers(place, 1)[0];
    });
  }

  /**
   * Calls a C function that writes a list.
   * @param {string} name
   * @param {number[]} values
   */
  list(name, ...values) {
    const count = this.c[name](...values, this.#list, longestList);
    return [...this.integers(this.#list, count)];
  }

  /**
   * Sets the texts for the next of the module's own functions.
   * @param {Record<string, string | Uint8Array>} texts In order, named as errors call them.
   */
  giveTexts(texts) {
    this.c.clear_texts();
    for (const [what, text] of Object.entries(texts)) {
      const bytes = bytesOf(what, text);
      this.bytes(this.c.add_text(bytes.length), bytes.length).set(bytes);
    }
  }

  /** What that function left. */
  takeTexts() {
    const { c } = this;
    return Array.from({ length: c.text_count() }, (_, i) =>
      decoder.decode(this.bytes(c.text_at(i), c.text_length(i))),
    );
  }
}
