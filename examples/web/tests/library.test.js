// The WebAssembly module, against the native build and through its wrapper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { Engine } from "../page/wasm/engine.js";
import { Game, moverOf, pass } from "../page/wasm/game.js";
import { compileModule, Library, ReversiError } from "../page/wasm/library.js";
import { loadLibrary } from "../server/server.js";
import { movesBeforePass, site, wipeOut } from "./support.js";

const library = await loadLibrary(site);
const native = execFileSync(String(process.env.REVERSI_NATIVE), { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("where the module with SIMD is not valid, the one without it plays the same", async () => {
  const readWithoutSimd = async (/** @type {string} */ name) =>
    name.includes("simd") ? Uint8Array.of(0) : readFile(join(site, name));
  const plain = await Library.create(await compileModule(readWithoutSimd));
  const choose = (/** @type {Library} */ from) =>
    new Engine(from).search(new Game(from), { depth: 8 });
  assert.deepEqual(choose(plain), choose(library));
  assert.equal(plain.c.perft_from_start(8, 0, 8), library.c.perft_from_start(8, 0, 8));
});

test("perft counts equal the native ones", () => {
  const cases = native.filter(({ kind }) => kind === "perft");
  assert.equal(cases.length, 6);
  for (const { size, start, depth, leaves } of cases) {
    const counted = library.c.perft_from_start(size, start === "open" ? 1 : 0, depth);
    assert.equal(counted, leaves, `size ${size}, ${start} start`);
  }
});

test("seeded games have the native moves, scores and node counts", () => {
  const cases = native.filter(({ kind }) => kind === "game");
  assert.equal(cases.length, 20);
  for (const { size, start, level, seed, variety, nodes, moves } of cases) {
    assert.ok(moves.length >= 2);
    const game = new Game(library, size, start);
    const engine = new Engine(library, { level, seed, variety });
    for (const [ply, expected] of moves.entries()) {
      const found = engine.search(game, { nodes });
      const actual = [found.square, Math.round(100 * found.discs), found.nodes];
      assert.deepEqual(actual, expected, `size ${size}, ${start} start, ${level}, move ${ply + 1}`);
      game.play(found.square);
    }
    engine.destroy();
    game.destroy();
  }
});

test("hints rate every legal move, and find a proven win", () => {
  const game = new Game(library);
  game.load(wipeOut.slice(0, -1).join(""));
  const hints = new Engine(library).analyze(game, { milliseconds: 50 });
  assert.deepEqual(
    hints.map(({ square }) => square).sort((a, b) => a - b),
    game.legal,
  );
  assert.deepEqual([hints[0].square, hints[0].kind === "estimate"], [34, false]);
});

test("a position knows who made each move, across a pass and at the end", () => {
  const game = new Game(library);
  const mover = (/** @type {number} */ ply) => moverOf(game.position(), ply);
  game.load(movesBeforePass.join(""));
  assert.deepEqual([game.history.at(-1), game.turn], [pass, "white"]);
  assert.deepEqual([0, 7, 8].map(mover), ["black", "white", "black"]);
  game.load(wipeOut.join(""));
  assert.deepEqual([7, 8].map(mover), ["white", "black"]);
});

test("a whole 14x14 game can be saved and loaded", () => {
  const game = new Game(library, 14);
  while (game.turn) game.play(game.legal[0]);
  const copy = new Game(library);
  for (const format of /** @type {const} */ (["saved", "transcript", "board", "ggf", "sgf"])) {
    copy.load(game.save(format));
    assert.deepEqual(copy.position().cells, game.position().cells, format);
  }
});

test("errors are thrown with their cause and place, and change nothing", () => {
  const game = new Game(library);
  game.play(37);
  const before = game.position();
  assert.throws(() => game.play(37), { message: /occupied/, line: 0 });
  assert.throws(() => game.load("f5 d6 a1"), { message: /a1/, line: 1, column: 7 });
  assert.throws(() => game.load("f5".repeat(1_000_000)), ReversiError);
  assert.throws(() => new Game(library, 7), { message: /even/ });
  assert.deepEqual(game.position(), before);
});
