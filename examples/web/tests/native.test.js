// The WebAssembly modules, against the native build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { GameHandle } from "../package/handle.js";
import { Library } from "../package/library.js";
import { loaded } from "../package/loading.js";
import { Engine, Game, learn, moveName } from "../package/node.js";
import { levels, scoreKinds, scorings, starts } from "../package/types.js";
import { loadPackage } from "../server/server.js";
import { beginnersGame, site } from "./support.js";

await loadPackage(site);
const program = String(process.env.REVERSI_NATIVE);
const native = execFileSync(program, [beginnersGame], { encoding: "utf8", maxBuffer: 2 ** 24 })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/**
 * @param {string} kind
 * @param {number} count
 */
function casesOf(kind, count) {
  const cases = native.filter((each) => each.kind === kind);
  assert.equal(cases.length, count);
  return cases;
}

/**
 * @param {Library} library
 * @param {number[]} sizes
 */
function assertNativePerft(library, ...sizes) {
  for (const { size, start, depth, leaves } of casesOf("perft", 6)) {
    if (!sizes.includes(size)) continue;
    const { game } = new GameHandle(library).create(size, starts.indexOf(start));
    assert.equal(library.c.count_leaves(game, depth), leaves, `size ${size}, ${start} start`);
  }
}

test("where the module with SIMD is not valid, the one without it plays the same", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "reversi-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(join(site, "package"), folder, { recursive: true });
  await writeFile(join(folder, "package.json"), '{"type": "module"}');
  await writeFile(join(folder, "assets", "reversi-simd.wasm"), "not a module");
  const plain = await import(pathToFileURL(join(folder, "node.js")).href);
  await plain.load();
  assert.deepEqual(
    await new plain.Engine().search(new plain.Game(), { depth: 8 }),
    await new Engine().search(new Game(), { depth: 8 }),
  );
  const plainModule = await readFile(join(folder, "assets", "reversi.wasm"));
  assertNativePerft(await Library.create(await WebAssembly.compile(plainModule)), 8);
});

test("the module holds no weights and no book", async () => {
  const assets = join(site, "package", "assets");
  const module = await readFile(join(assets, "reversi-simd.wasm"), "latin1");
  // The library embeds its files as long lines of text, and nothing else in it looks like that.
  const lines = module.split("\0").filter((text) => text.length > 60 && !/[^#-d]/.test(text));
  assert.ok(lines.length < 10, `${lines.length} such lines`);
});

test("the package's names are those of the C interface's constants", async () => {
  const source = (/** @type {string} */ path) => readFile(new URL(path, import.meta.url), "utf8");
  const header = await source("../../../include/reversi/c/reversi.h");
  /** @param {string} group */
  const namesOf = (group) =>
    [...header.matchAll(new RegExp(`REVERSI_${group}_(\\w+) = `, "g"))].map(([, name]) =>
      name.toLowerCase(),
    );
  const groups = { START: starts, SCORING: scorings, LEVEL: levels, SCORE: scoreKinds };
  for (const [group, names] of Object.entries(groups)) assert.deepEqual(names, namesOf(group));
  const types = await source("../package/types.js");
  /** @param {string} type A union of names. */
  const membersOf = (type) => types.match(`\\{([^{}]*)\\} ${type}\\b`)?.[1].match(/\w+/g);
  assert.deepEqual(membersOf("Grade"), namesOf("GRADE"));
  assert.deepEqual(membersOf("ReasonKind"), namesOf("REASON"));
});

test("perft counts equal the native ones", () => assertNativePerft(loaded().library, 6, 8, 10));

test("seeded games have the native moves, scores and node counts", async () => {
  for (const { size, start, options, nodes, moves } of casesOf("game", 26)) {
    assert.ok(moves.length >= 2);
    const game = new Game({ size, start });
    const engine = new Engine(options);
    for (const [ply, expected] of moves.entries()) {
      const found = await engine.search(game, nodes === 0 ? {} : { nodes });
      const actual = [found.square, Math.round(100 * found.discs), found.nodes];
      const label = `size ${size}, ${start} start, ${JSON.stringify(options)}, move ${ply + 1}`;
      assert.deepEqual(actual, expected, label);
      game.play(found.square);
    }
  }
});

test("a review has the native grades, reasons, lines, chances and accuracy", async () => {
  const [{ moves, accuracy }] = casesOf("review", 1);
  const review = await new Engine().review(Game.parse(beginnersGame));
  const names = (/** @type {number[]} */ line) => line.map((move) => moveName(move, 8)).join("");
  const found = review.moves.map((move) => [
    ...[move.ply, move.color, move.grade, move.played.square, move.best.square, move.blackLead],
    ...[move.isForced, move.changedResult, Math.round(1000 * move.blackChance)],
    ...[move.reply === null ? [] : [move.reply], move.line, move.bestLine].map(names),
    ...move.reasons.flatMap(({ kind, count, bestCount, text }) => [kind, count, bestCount, text]),
  ]);
  assert.deepEqual(found, moves);
  assert.deepEqual([review.accuracy.black, review.accuracy.white], accuracy);
});

test("a seed gives the native puzzle", async () => {
  for (const { size, seed, board, square, discs } of casesOf("puzzle", 3)) {
    const { game, solution } = await new Engine().puzzle({ size, empties: 7, seed });
    assert.deepEqual(game.position(), Game.parse(board).position());
    assert.deepEqual(solution, { square, kind: "exact", discs });
  }
});

test("a seed gives the native weights", async () => {
  for (const { size, games, bytes } of casesOf("weights", 2)) {
    const weights = await learn(new Game({ size, shape: "octagon" }), { games, seed: 7 });
    assert.ok(Buffer.from(bytes).equals(weights), `size ${size}`);
  }
});
