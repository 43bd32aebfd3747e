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
 * @param {string} base The site's address.
 * @param {(name: string) => Promise<BufferSource>} read
 */
async function measure(base, read = async (name) => (await fetch(base + name)).arrayBuffer()) {
  const [{ Library }, { Game }, { Engine }] = await Promise.all(
    ["library", "game", "engine"].map((name) => import(`${base}wasm/${name}.js`)),
  );
  const libraries = [];
  for (const name of ["reversi.wasm", "reversi-simd.wasm"])
    libraries.push(await Library.create(await WebAssembly.compile(await read(name))));

  const rounds = [];
  for (let round = 0; round < 9; ++round) {
    rounds.push(
      libraries.map((library) => {
        const game = new Game(library);
        const engine = new Engine(library);
        const moves = [];
        const start = performance.now();
        while (moves.length < 30) {
          moves.push(engine.search(game, { nodes: 100_000 }).square);
          game.play(moves.at(-1));
        }
        const time = performance.now() - start;
        engine.destroy();
        game.destroy();
        return { time, moves };
      }),
    );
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
const base = new URL("../page/", pathToFileURL(process.argv[1])).href;
report("Node", await measure(base, (name) => readFile(join(site, name))));

const server = await startServer({ site });
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(server.url);
report(String(process.env.REVERSI_BROWSER), await page.evaluate(measure, server.url));
await Promise.all([browser.close(), server.close()]);
