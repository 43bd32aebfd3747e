// Chromium and a server for the browser tests, and a page as a player uses it.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "../server/server.js";
import { site } from "./support.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name Such as "f5". */
  square(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** @param {string} id */
  text(id) {
    return this.page.locator(`#${id}`).innerText();
  }

  /**
   * Waits for an element to say something.
   * @param {string} id
   * @param {string | RegExp} hasText
   */
  sees(id, hasText) {
    return this.page.locator(`#${id}`, { hasText }).waitFor({ state: "attached" });
  }

  /** The moves that the page lists. */
  moves() {
    return this.page.locator("#moves li").allTextContents();
  }

  async counts() {
    return [Number(await this.text("black-count")), Number(await this.text("white-count"))];
  }

  /** @param {string[]} choices Labels in the dialog. */
  async newGame(...choices) {
    await this.button("New game").click();
    for (const name of choices) await this.page.getByRole("radio", { name }).check();
    await this.page.locator("#begin").click();
  }

  /** @param {string} record */
  async paste(record) {
    if (!(await this.page.locator("#record").isVisible())) await this.button("Record").click();
    await this.page.getByRole("textbox", { name: "Record" }).fill(record);
    await this.button("Load").click();
  }

  /** @param {string[]} names */
  async play(...names) {
    for (const name of names) await this.square(name).and(this.page.locator(".legal")).click();
  }

  /** Takes the first legal square whenever there is one, until the game is over. */
  async playToEnd() {
    for (;;) {
      await this.page.locator(".square.legal, #status.over").first().waitFor();
      if (await this.page.locator("#status.over").count()) return;
      const name = String(await this.page.locator(".legal").first().getAttribute("aria-label"));
      await this.play(name.split(",")[0]);
    }
  }
}

/** Runs a server and a browser around a file's tests. Any error in a page fails its test. */
export function useBrowser() {
  /** @type {Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof startServer>>} */
  let server;
  /** @type {string[]} */
  const errors = [];

  before(async () => {
    server = await startServer({ site });
    const args = ["--disable-gpu", "--disable-quic"];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  /**
   * Opens the game in a new profile, or in a new tab of the one given.
   * @param {BrowserContextOptions & {
   *   url?: string, context?: BrowserContext, prepare?: (page: Page) => Promise<unknown>
   * }} options
   */
  return async function open({ url = server.url, context, prepare, ...options } = {}) {
    const viewport = { width: 900, height: 620 };
    context ??= await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      const isExpected = message.text().startsWith("WebSocket connection");
      if (message.type() === "error" && !isExpected) errors.push(message.text());
    });
    await prepare?.(page);
    await page.goto(url);
    await page.locator(".square").first().waitFor();
    return new Player(page);
  };
}
