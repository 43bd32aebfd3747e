// A C game that nobody has to free. Only so many are in the module at once: the oldest makes way,
// keeps its saved form and its source, and is read from those when it is next used.

import { bytesOf } from "./errors.js";

/** @import { Library } from "./library.js" */
/** @import { Format } from "./types.js" */

/**
 * All of a game, outside the module.
 * @typedef {object} Snapshot
 * @property {string} saved Its saved form.
 * @property {Uint8Array} [source] The record that has its names, its result and its notes.
 */

/** A server's thousand rooms fit. A finished game takes a few KB on 8x8, and some 30 on 16x16. */
export const mostOpen = 1024;

export class GameHandle {
  /** @type {Set<GameHandle>} Those that are in the module, the oldest first. */
  static #open = new Set();

  #library;
  /** 0 while it is not in the module. */
  #address = 0;
  /** Empty from a change until it is asked for. */
  #saved;
  #source;

  /**
   * @param {Library} library
   * @param {Snapshot} snapshot With none, `create` must come first.
   */
  constructor(library, { saved, source } = { saved: "" }) {
    this.#library = library;
    this.#saved = saved;
    this.#source = source;
  }

  /**
   * @param {number} size
   * @param {number} start Like the shape and the goal, a place in its list.
   * @param {string[]} blocked The names of squares.
   */
  create(size = 8, start = 0, shape = 0, goal = 0, handicap = 0, blocked = []) {
    const open = GameHandle.#open;
    if (open.size === mostOpen) {
      const [oldest] = open;
      oldest.#close();
    }
    this.#library.giveTexts(...blocked.map((name) => bytesOf("a square", name)));
    this.#address = this.#library.ask("create_game", size, start, shape, goal, handicap);
    open.add(this);
    return this;
  }

  /** The C game, to be read only. It is valid until another handle is used. */
  get game() {
    if (this.#address === 0) this.create().restore(this.snapshot());
    return this.#address;
  }

  /** Likewise, to be changed. */
  edit() {
    const { game } = this;
    this.#saved = "";
    return game;
  }

  /**
   * @param {string | Uint8Array} record
   * @param {number} size For a record that does not state its own.
   */
  load(record, size = 0) {
    const bytes = bytesOf("a record", record);
    this.#library.borrow(bytes, (text) => {
      this.#library.call("reversi_game_load", this.edit(), text, bytes.length, size);
    });
    this.#source = bytes;
  }

  /** @param {string | Uint8Array} record */
  setSource(record) {
    const { game } = this;
    const source = bytesOf("a source", record);
    this.#library.giveTexts(source);
    this.#library.call("set_source", game);
    this.#source = source;
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { saved: this.save(), source: this.#source };
  }

  /** @param {Snapshot} snapshot */
  restore({ saved, source }) {
    this.load(saved);
    this.#saved = saved;
    this.#source = undefined;
    if (source) this.setSource(source);
  }

  save() {
    return (this.#saved ||= this.write("saved").trimEnd());
  }

  /**
   * @param {Format} format
   * @param {Record<string, string | undefined>} facts In place of the game's own.
   * @returns {string}
   */
  write(format, facts = {}) {
    const { game } = this;
    const texts = Object.entries(facts).flatMap(([name, text]) =>
      text === undefined ? [] : [bytesOf("a name", name), bytesOf(name, text)],
    );
    this.#library.giveTexts(bytesOf("format", format), ...texts);
    return this.#library.ask("write_file", game);
  }

  #close() {
    this.save();
    this.#library.c.reversi_game_destroy(this.#address);
    this.#address = 0;
    GameHandle.#open.delete(this);
  }
}
