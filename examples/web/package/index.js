// All that the package offers. Node comes here through node.js.

export { Engine } from "./engine.js";
export { ReversiError } from "./errors.js";
export { Game, moveName, moverOf, opponent, pass } from "./game.js";
export { learn } from "./learning.js";
export { load } from "./loading.js";
export { readRecords, writeRecord } from "./records.js";

/** @typedef {import("./types.js").Character} Character */
/** @typedef {import("./types.js").Color} Color */
/** @typedef {import("./types.js").EngineOptions} EngineOptions */
/** @typedef {import("./types.js").Format} Format */
/** @typedef {import("./types.js").GameOptions} GameOptions */
/** @typedef {import("./types.js").Goal} Goal */
/** @typedef {import("./types.js").Grade} Grade */
/** @typedef {import("./types.js").LearnOptions} LearnOptions */
/** @typedef {import("./types.js").Level} Level */
/** @typedef {import("./types.js").Limits} Limits */
/** @typedef {import("./types.js").MoveReview} MoveReview */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("./types.js").Rating} Rating */
/** @typedef {import("./types.js").Reason} Reason */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").ReviewLimits} ReviewLimits */
/** @typedef {import("./types.js").Scoring} Scoring */
/** @typedef {import("./types.js").SearchResult} SearchResult */
/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {import("./types.js").Start} Start */
/** @typedef {import("./engine.js").Puzzle} Puzzle */
/** @typedef {import("./records.js").GameRecord} GameRecord */
