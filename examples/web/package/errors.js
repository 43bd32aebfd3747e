// The library's errors, and the checks that keep a wrong argument from reaching it as a number.

/** What the library refused: an illegal move, a bad record, or a request that cannot be met. */
export class ReversiError extends Error {
  name = "ReversiError";

  /**
   * @param {string} message
   * @param {number} line
   * @param {number} column
   */
  constructor(message, line = 0, column = 0) {
    super(message);
    /** The place in a text, from 1; 0 if the error is not about text. */
    this.line = line;
    this.column = column;
  }
}

export const largest = Number.MAX_SAFE_INTEGER;

/** @param {unknown} value */
const quoted = (value) => (typeof value === "string" ? `"${value}"` : String(value));

/**
 * @param {string} what
 * @param {unknown} value
 * @returns {number}
 */
export function whole(what, value, least = 0, most = 2 ** 31 - 1) {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const wanted = `a whole number from ${least} to ${most}`;
  throw new RangeError(`${what} must be ${wanted}, not ${quoted(value)}`);
}

/**
 * @param {string} what
 * @param {unknown} value It may be left out.
 * @param {number} [most]
 */
export const optional = (what, value, most) =>
  value === undefined ? undefined : whole(what, value, 0, most);

/** @param {unknown} value What is left of a clock is seldom a whole number. */
export const timeOf = (value) =>
  optional("milliseconds", typeof value === "number" ? Math.ceil(value) : value);

/**
 * @param {string} what
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
export function discs(what, value, least, most) {
  if (typeof value === "number" && value >= least && value <= most) return value;
  throw new RangeError(`${what} must be from ${least} to ${most} discs, not ${quoted(value)}`);
}

/**
 * A name's place in a list.
 * @param {string} what
 * @param {unknown} name
 * @param {readonly unknown[]} names
 */
export function constantOf(what, name, names) {
  if (names.includes(name)) return names.indexOf(name);
  const wanted = `one of ${names.map(quoted).join(", ")}`;
  throw new RangeError(`${what} must be ${wanted}, not ${quoted(name)}`);
}

/**
 * Refuses an option that has none of these names, and a bare value in the place of options.
 * @template T
 * @param {T} options
 * @param {(keyof T & string)[]} names
 */
export function checkOptions(options, ...names) {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new TypeError(`the options must be {${names.join(", ")}}, not ${quoted(options)}`);
  }
  const other = Object.keys(Object(options)).find((key) => !names.some((name) => name === key));
  if (other !== undefined) throw new TypeError(`there is no option "${other}"`);
  return options;
}

/**
 * A copy, which the caller cannot change afterwards.
 * @param {string} what
 * @param {unknown} text
 * @returns {Uint8Array}
 */
export function bytesOf(what, text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  if (text instanceof Uint8Array) return new Uint8Array(text);
  throw new TypeError(`${what} must be a string or a Uint8Array`);
}

/**
 * Likewise, for a file that is no text.
 * @param {string} what
 * @param {unknown} file It may be left out.
 * @returns {Uint8Array | undefined}
 */
export function fileOf(what, file) {
  if (file === undefined) return undefined;
  if (file instanceof Uint8Array) return new Uint8Array(file);
  throw new TypeError(`${what} must be a Uint8Array`);
}
