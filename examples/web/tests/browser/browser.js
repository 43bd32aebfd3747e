// A browser and a server for the browser tests. `check` runs them in Chromium and in Firefox.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launch } from "puppeteer-core";
import { startServer } from "../../server/server.js";
import { patience, Player } from "./player.js";
import { site } from "../support.js";

/** @import { Browser, BrowserContext, LaunchOptions, Viewport } from "puppeteer-core" */

/** @type {Record<string, LaunchOptions>} With reduced motion, so that no flip is waited for. */
const browsers = {
  chromium: {
    browser: "chrome",
    // Its sandbox does not start for root, as in a container.
    args: ["--no-sandbox", "--disable-gpu", "--disable-quic", "--force-prefers-reduced-motion"],
  },
  firefox: {
    browser: "firefox",
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "dom.ipc.processPrelaunch.enabled": false },
  },
};

/** What the browsers themselves log when a connection fails, as the tests make some do. */
const networkLog = /net::ERR_|onnection to .*ws:\/\/127\.0\.0\.1/;

export function launchBrowser() {
  const { REVERSI_BROWSER: name = "", REVERSI_BROWSER_PATH: executablePath } = process.env;
  assert.ok(name in browsers && executablePath, "run the browser tests with examples/web/check");
  return launch({ ...browsers[name], executablePath, timeout: 2 * patience });
}

/** Runs a server and a browser around a suite's tests. Any error in a page fails its test. */
export function useBrowser() {
  /** @type {Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof startServer>>} */
  let server;
  /** @type {BrowserContext[]} */
  const profiles = [];
  /** @type {string[]} */
  const errors = [];

  before(async () => {
    server = await startServer({ site });
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const found = errors.slice();
    for (const profile of profiles.splice(0)) await profile.close();
    errors.length = 0;
    assert.deepEqual(found, []);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  /**
   * Opens the game in a new profile.
   * @param {object} options
   * @param {string} [options.url]
   * @param {Player} [options.beside] Opens it in a new tab of this player's profile instead.
   * @param {Viewport} [options.viewport]
   * @param {() => void} [options.prepare] Runs in the page, before its own scripts.
   */
  return async function open({ url = server.url, beside, viewport, prepare } = {}) {
    const profile = beside?.page.browserContext() ?? (await browser.createBrowserContext());
    if (!beside) profiles.push(profile);
    const page = await profile.newPage();
    page.setDefaultTimeout(patience);
    const report = (/** @type {string} */ error) => networkLog.test(error) || errors.push(error);
    page.on("pageerror", (error) => report(String(error)));
    page.on("console", (message) => message.type() === "error" && report(message.text()));
    await page.setViewport(viewport ?? { width: 760, height: 620 });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(url);
    const player = new Player(page);
    await player.ready();
    return player;
  };
}

/** @typedef {ReturnType<typeof useBrowser>} Open */
