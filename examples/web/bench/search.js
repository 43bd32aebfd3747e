// Times the search in the module with SIMD against the one without, by turns, in Node and then in
// the browser that REVERSI_BROWSER and REVERSI_BROWSER_PATH name.
//
//   node search.js SITE

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../server/server.js";
import { launchBrowser } from "../tests/browser/browser.js";

/**
 * Each module plays the same opening. It is sent to the browser as text, so it stands alone.
 * @param {string} base The package's address.
 * @param {(name: string) => Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>} read
 */
async function measure(base, read = async (name) => (await fetch(base + name)).arrayBuffer()) {
  // What a worker does, once for each module. The query makes each import a copy of its own.
  const weights = new Map([[8, new Uint8Array(await read("assets/weights-8x8.bin"))]]);
  const workers = [];
  for (const name of ["reversi.wasm", "reversi-simd.wasm"]) {
    const { answer } = await import(`${base}answers.js?${name}`);
    await answer(await WebAssembly.compile(await read(`assets/${name}`)));
    workers.push(answer);
  }
  const { moveName } = await import(`${base}game.js`);

  const rounds = [];
  for (let id = 1; id <= 9; ++id) {
    const setup = { id, level: 0, scoring: 0, seed: 0, variety: 0, character: [0, 0, 0] };
    const round = [];
    for (const answer of workers) {
      const search = (/** @type {string} */ saved, /** @type {number} */ nodes) => {
        const values = [undefined, nodes, undefined];
        return answer({ task: "search", setup, game: { saved }, values, weights });
      };
      let moves = "f5";
      await search(moves, 1);
      const start = performance.now();
      while (moves.length < 60) moves += moveName((await search(moves, 100_000)).value.square, 8);
      round.push({ time: performance.now() - start, moves });
    }
    rounds.push(round);
  }
  return rounds;
}

/**
 * @param {string} place
 * @param {Awaited<ReturnType<typeof measure>>} rounds
 */
function report(place, rounds) {
  for (const [plain, simd] of rounds) assert.deepEqual(simd.moves, plain.moves);
  const ratios = rounds.map(([plain, simd]) => plain.time / simd.time).sort((a, b) => a - b);
  console.log(`${place}: ${ratios[ratios.length >> 1].toFixed(2)} times as fast with SIMD`);
}

const site = process.argv[2];
const base = new URL("../package/", pathToFileURL(process.argv[1])).href;
report("Node", await measure(base, (name) => readFile(join(site, "package", name))));

const server = await startServer({ site });
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(server.url);
report(String(process.env.REVERSI_BROWSER), await page.evaluate(measure, `${server.url}package/`));
await Promise.all([browser.close(), server.close()]);
