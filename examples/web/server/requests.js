// Checking what a client sends, before any room sees it.

/** @import { Refusal, Request } from "../page/protocol.js" */

/** A request that the server turns down. Nothing has changed. */
export class Refused extends Error {
  /**
   * @param {Refusal["cause"]} cause
   * @param {string} message
   */
  constructor(cause, message) {
    super(message);
    this.cause = cause;
  }
}

/** @typedef {{wanted: string, accepts: (value: unknown) => boolean}} Field */

/** @type {(...values: unknown[]) => Field} */
const oneOf = (...values) => ({
  wanted: `one of ${values.join(", ")}`,
  accepts: (value) => values.includes(value),
});

/** @type {(field: Field) => Field} */
const optional = ({ wanted, accepts }) => ({
  wanted,
  accepts: (value) => value === undefined || accepts(value),
});

/** @type {(pattern: RegExp, wanted: string) => Field} */
const text = (pattern, wanted) => ({
  wanted,
  accepts: (value) => typeof value === "string" && pattern.test(value),
});

/** @type {Field} */
const smallNumber = {
  wanted: "a whole number from 0 to 999",
  accepts: (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1000,
};

const key = text(/^[0-9a-f]{32}$/, "32 hexadecimal digits");

/** @type {Record<Request["type"], Record<string, Field>>} */
const shapes = {
  create: {
    key,
    size: oneOf(6, 7, 8, 10),
    shape: optional(oneOf("square", "octagon", "cross")),
    goal: optional(oneOf("most", "fewest")),
    start: oneOf("fixed", "open"),
    color: oneOf("black", "white"),
  },
  join: { key, code: text(/^/, "text") },
  move: { square: smallNumber, ply: smallNumber },
  rematch: {},
  sync: {},
};

const type = oneOf(...Object.keys(shapes));

/**
 * @param {string} message
 * @returns {Request}
 */
export function parseRequest(message) {
  let request;
  try {
    request = JSON.parse(message);
  } catch {
    throw new Refused("malformed", "The message is not JSON.");
  }
  /** @type {(name: string, field: Field) => void} */
  const demand = (name, field) => {
    if (!field.accepts(request?.[name])) {
      throw new Refused("malformed", `The message's ${name} must be ${field.wanted}.`);
    }
  };
  demand("type", type);
  const shape = shapes[/** @type {Request["type"]} */ (request.type)];
  for (const [name, field] of Object.entries(shape)) demand(name, field);
  return request;
}
