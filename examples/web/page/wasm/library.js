// One instance of the WebAssembly module, and the passing of text, lists and errors to and from its
// C functions. Programs copy this folder, so it imports nothing. New ones use the npm package.

// From reversi/c/reversi.h.
const errorBytes = 512;
const longestList = 512;

/** An error that the library reported. */
export class ReversiError extends Error {
  /**
   * @param {string} message
   * @param {number} line The place in a text, from 1; otherwise 0.
   * @param {number} column
   */
  constructor(message, line, column) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** @param {string} name A file beside the page. */
async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {(name: string) => Promise<BufferSource>} read Gives a file of the built site. */
export async function compileModule(read = fetchFile) {
  // Not compileStreaming, which fails on a host that does not know the file's type.
  const withSimd = await read("reversi-simd.wasm");
  // A browser that has no SIMD finds that module invalid, and gets the slower one.
  const bytes = WebAssembly.validate(withSimd) ? withSimd : await read("reversi.wasm");
  return WebAssembly.compile(bytes);
}

export class Library {
  /** @type {Record<string, (...values: number[]) => number>} The C functions. */
  c;
  #memory;
  #error;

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
    return new Library(exports, memory);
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
   * Lends `use` some zeroed memory.
   * @template T
   * @param {number} length
   * @param {(address: number) => T} use
   */
  borrow(length, use) {
    const address = this.c.malloc(length + 1);
    if (address === 0) throw new ReversiError("out of memory", 0, 0);
    try {
      this.bytes(address, length).fill(0);
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /**
   * Calls a C function whose last argument is a reversi_error, and throws what it reports.
   * @param {string} name
   * @param {number[]} values
   */
  call(name, ...values) {
    if (this.c[name](...values, this.#error) === 0) return;
    const [, line, column] = this.integers(this.#error, 3);
    const message = this.bytes(this.#error + 12, errorBytes - 12);
    const text = new TextDecoder().decode(message.subarray(0, message.indexOf(0)));
    throw new ReversiError(text, line, column);
  }

  /**
   * Calls a C function that makes a handle.
   * @param {string} name
   * @param {number[]} values
   */
  handle(name, ...values) {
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
    return this.borrow(4 * longestList, (list) => [
      ...this.integers(list, this.c[name](...values, list, longestList)),
    ]);
  }
}
