// The package's variants, and learning to play them.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { host } from "../package/loading.js";
import { Engine, Game, learn, moveName, readRecords } from "../package/node.js";
import { loadPackage } from "../server/server.js";
import { site, wipeOut } from "./support.js";

/** @import { GameOptions } from "../package/node.js" */

await loadPackage(site);

/** @type {string[]} */
const fetched = [];
const { read } = host;
host.read = (url) => (fetched.push(basename(url.pathname)), read(url));

/** @type {[GameOptions, string][]} */
const variants = [
  [{ shape: "octagon" }, "8x8 octagon"],
  [{ shape: "cross", start: "open" }, "8x8 cross"],
  [{ size: 7, handicap: 2 }, "7x7"],
  [{ goal: "fewest" }, "8x8, fewest discs"],
  [{ size: 9, blocked: ["b2", 80], goal: "fewest" }, "9x9 with 2 blocked squares, fewest discs"],
];

const small = new Game({ size: 6, shape: "octagon" });

test("the engine plays a variant out, with no weights and no book to fetch", async () => {
  const engine = new Engine({ book: true });
  for (const [options, name] of variants) {
    const game = new Game(options);
    await engine.prepare(game);
    while (game.turn) game.play((await engine.search(game, { depth: 1 })).square);
    const { variant, goal, blocked, cells, counts, winner } = game.position();
    assert.equal(variant, name);
    assert.ok(blocked.every((square) => cells[square] === null));
    const lead = (counts.black - counts.white) * (goal === "most" ? 1 : -1);
    assert.equal(winner, ["white", null, "black"][Math.sign(lead) + 1], name);
    assert.deepEqual(Game.parse(game.save()).position(), game.position());
    assert.deepEqual(readRecords(game.save())[0].game.position(), game.position());
    assert.deepEqual(Game.parse(game.save("board")).blocked, blocked);
  }
  assert.deepEqual(fetched, []);
});

test("an engine that has played from its book leaves it in a variant", async () => {
  const engine = new Engine({ book: true });
  assert.equal((await engine.search(Game.parse("f5"))).isFromBook, true);
  const game = new Game({ goal: "fewest" });
  game.play("f5");
  assert.equal((await engine.search(game, { depth: 2 })).isFromBook, false);
  assert.deepEqual(await engine.bookMoves(game), []);
});

test("a game shows its holes, its goal and its handicap", () => {
  const game = new Game({ shape: "octagon" });
  const names = game.blocked.map((square) => moveName(square, 8));
  assert.equal(names.join(" "), "a1 b1 g1 h1 a2 h2 a7 h7 a8 b8 g8 h8");
  assert.equal(new Game({ blocked: names }).position().shape, "octagon");
  assert.equal(new Game({ shape: "octagon", blocked: ["c3"] }).position().shape, null);
  assert.throws(() => game.play("a1"), { name: "ReversiError", message: /blocked/ });
  assert.deepEqual(new Game({ handicap: 2 }).position().counts, { black: 4, white: 2 });

  const reversed = new Game({ goal: "fewest" });
  assert.deepEqual([reversed.goal, reversed.winner], ["fewest", null]);
  for (const name of wipeOut) reversed.play(name);
  assert.deepEqual([reversed.winner, reversed.margin()], ["white", -13]);
});

test("a variant that cannot be is refused with its cause", () => {
  /** @type {[any, RegExp][]} */
  const cases = [
    [{ shape: "round" }, /"octagon".*not "round"/],
    [{ goal: "least" }, /"fewest".*not "least"/],
    [{ blocked: "a1" }, /array of squares/],
    [{ blocked: [64] }, /blocked square.*0 to 63/],
    [{ blocked: ["i9"] }, /off the board/],
    [{ blocked: ["d4"] }, /no room to start/],
    [{ size: 4, shape: "cross" }, /no room to start/],
    [{ handicap: 5 }, /0 to 4 corners/],
    [{ handicap: 1, start: "open" }, /fixed start/],
  ];
  for (const [options, cause] of cases) assert.throws(() => new Game(options), cause);
});

test("a variant has its puzzles and its review", async () => {
  const engine = new Engine();
  const { game, solution } = await engine.puzzle({ shape: "cross", goal: "fewest", empties: 6 });
  assert.equal(game.variant, "8x8 cross, fewest discs");
  const solver = game.turn;
  while (game.turn) game.play((await engine.solve(game)).square);
  assert.deepEqual([game.winner, Math.abs(game.margin())], [solver, solution.discs]);
  const { moves } = await engine.review(game);
  assert.ok(moves.every(({ grade }) => grade === "best"));
  assert.equal(moves.at(-1)?.blackLead, game.margin());
});

test("learning reports its progress, and a seed gives the same weights", async () => {
  /** @type {number[]} */
  const parts = [];
  const weights = await learn(small, { games: 300, onProgress: (part) => parts.push(part) });
  assert.deepEqual(parts, parts.toSorted((a, b) => a - b));
  assert.equal(parts.at(-1), 1);
  assert.deepEqual(await learn(small, { games: 300 }), weights);
  assert.notDeepEqual(await learn(small, { games: 300, seed: 1 }), weights);
  assert.notDeepEqual(await learn(small, { games: 300, earlier: weights }), weights);
});

test("an engine plays by its weights, and refuses another variant by name", async () => {
  const weights = await learn(small, { games: 300 });
  const engine = new Engine({ weights });
  const rate = (/** @type {Engine} */ each) => each.analyze(small, { depth: 2 });
  assert.notDeepEqual(await rate(engine), await rate(new Engine()));
  const refusal = { name: "ReversiError", message: /for 6x6 octagon, not 7x7/ };
  await assert.rejects(engine.search(new Game({ size: 7 })), refusal);
  await assert.rejects(learn(new Game({ size: 7 }), { earlier: weights }), refusal);
  const damaged = new Engine({ weights: weights.subarray(0, -9) });
  await assert.rejects(damaged.search(small), { name: "ReversiError" });
});

test("learning ends at an abort, and finishes its weights when its time is up", async () => {
  const task = new AbortController();
  let reports = 0;
  const onProgress = () => (++reports, task.abort());
  const games = 100_000_000;
  await assert.rejects(learn(small, { games, signal: task.signal, onProgress }), /abort/);
  const weights = await learn(small, { games, milliseconds: 30 });
  const { square } = await new Engine({ weights }).search(small, { depth: 2 });
  assert.deepEqual([small.legal.includes(square), reports], [true, 1]);
});

test("a wrong request to learn is refused with its cause", async () => {
  /** @type {[any, any, RegExp][]} */
  const cases = [
    ["f5", {}, /needs a Game/],
    [Game.parse(wipeOut.join("")), {}, /game is over/],
    [small, { games: 0 }, /games must be from 1/],
    [small, { earlier: "weights" }, /earlier must be a Uint8Array/],
    [small, { onProgress: 1 }, /must be a function/],
    [small, { depth: 1 }, /no option "depth"/],
  ];
  for (const [game, options, cause] of cases) await assert.rejects(learn(game, options), cause);
});
