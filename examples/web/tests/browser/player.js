// A page, as a player uses it: by the mouse and the keyboard, and by what it shows.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @typedef {{x: number, y: number}} Point */

/** How long anything may take, on however busy a machine, in milliseconds. */
export const patience = 60_000;

/**
 * Tries until an attempt does not throw.
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function eventually(attempt) {
  for (const end = Date.now() + patience; ; await sleep(25)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/**
 * Runs in the page. Scrolls to a control, and gives its center if a click there would reach it.
 * @param {string} selector
 * @param {string} name Its label, or a part of its text; empty for any.
 */
function locate(selector, name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (/** @type {Element} */ each) => each.ariaLabel ?? `${each.textContent}`.trim();
  const found =
    all.find((each) => nameOf(each) === name) ?? all.find((each) => nameOf(each).includes(name));
  if (!found) throw new Error(`there is no ${selector} "${name}"`);
  found.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = found.getBoundingClientRect();
  const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  const isReached = found.contains(document.elementFromPoint(point.x, point.y));
  if (!isReached) throw new Error(`${selector} "${name}" is covered`);
  return point;
}

export class Player {
  /** @type {Point | null} Of the last button that was pressed. */
  #lastPress = null;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** Waits until the next click is no longer the second half of a double tap. */
  rest() {
    return sleep(550);
  }

  /** @param {string} selector */
  async click(selector, name = "") {
    await this.page.bringToFront();
    const find = () => eventually(() => this.page.evaluate(locate, selector, name));
    let point = await find();
    const last = this.#lastPress;
    if (last && Math.hypot(point.x - last.x, point.y - last.y) < 30) {
      await this.rest();
      point = await find();
    }
    await this.page.mouse.click(point.x, point.y);
    this.#lastPress = selector.includes("button") ? point : null;
  }

  /** @param {string[]} names Of buttons. */
  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  /** @param {string[]} names Of radio buttons. */
  async choose(...names) {
    for (const name of names) await this.click("label", name);
  }

  /** @param {string} name Such as "f5". It need not be legal. */
  tap(name) {
    return this.click(`.square[aria-label^="${name},"]`);
  }

  /** @param {string[]} names Each waits until it is a legal move. */
  async play(...names) {
    for (const name of names) await this.click(`.square.legal[aria-label^="${name},"]`);
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.evaluate(
      (wanted) =>
        [...document.querySelectorAll(wanted)].map((each) =>
          "value" in each && each.matches("input, textarea") ? `${each.value}` : each.textContent,
        ),
      selector,
    );
  }

  /** @param {string} selector */
  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /** @param {string} id */
  async text(id) {
    return (await this.texts(`#${id}`)).join();
  }

  /**
   * Waits for an element to say something.
   * @param {string} id
   * @param {string | RegExp} wanted
   */
  sees(id, wanted) {
    return eventually(async () => {
      const text = await this.text(id);
      const isThere = typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
      assert.ok(isThere, `#${id} says "${text}", and not ${wanted}`);
    });
  }

  /** The moves that the page lists. */
  moves() {
    return this.texts("#moves li");
  }

  /** @param {string[]} moves */
  seesMoves(...moves) {
    return eventually(async () => assert.deepEqual(await this.moves(), moves));
  }

  /**
   * Waits until the list is so long, and returns it.
   * @param {number} length
   */
  async awaitMoves(length) {
    await eventually(async () => assert.equal((await this.moves()).length, length));
    return this.moves();
  }

  async counts() {
    return [Number(await this.text("black-count")), Number(await this.text("white-count"))];
  }

  /** @param {string[]} choices Labels in the dialog. */
  async newGame(...choices) {
    await this.press("New game");
    await this.choose(...choices);
    await this.click("button#begin");
  }

  /**
   * Returns the link.
   * @param {string[]} choices Labels in the dialog.
   */
  async createRoom(...choices) {
    await this.press("Create room");
    await this.choose(...choices);
    await this.click("button#begin");
    await this.sees("headline", "Waiting for a friend");
    return this.text("link");
  }

  /**
   * @param {string} record
   * @param {string[]} choices Labels in the dialog.
   */
  async load(record, ...choices) {
    if (!(await this.count("#load[open]"))) await this.press("Record", "Load a game");
    await this.page.evaluate((text) => {
      const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("load-text"));
      field.focus();
      field.select();
      document.execCommand("insertText", false, text);
    }, record);
    await this.choose(...choices);
    await this.press("Load");
  }

  /** What the list of games says of each. */
  async keptGames() {
    await this.press("Games");
    const games = await this.texts("#kept-games span");
    await this.press("Close");
    return games;
  }

  /** Takes the first legal square whenever there is one, until the game is over. */
  async playToEnd() {
    for (;;) {
      await eventually(async () => assert.ok(await this.count(".legal, #status.over")));
      if (await this.count("#status.over")) return;
      await this.click(".legal");
    }
  }

  async ready() {
    await eventually(async () => assert.ok(await this.count(".square"), "the game has loaded"));
  }

  /** Waits until the page has fetched what the computer needs on a board. */
  async awaitComputer(size = 8) {
    await eventually(async () => assert.ok(await this.count(`.prepared-${size}`), "it has come"));
  }

  /** The package's weights and book, as far as the page has fetched them. */
  async dataFetched() {
    const names = await this.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return names.flatMap((name) => name.match(/[\w-]+(?=\.bin$)/) ?? []).sort();
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(/** @type {KeyInput} */ (key));
  }

  /** The browser's own button. */
  async goBack() {
    await this.page.evaluate(() => history.back());
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }
}
