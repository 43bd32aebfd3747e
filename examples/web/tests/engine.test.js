// The package's engine, and the workers behind it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { host } from "../package/loading.js";
import { Engine, Game } from "../package/node.js";
import { loadPackage } from "../server/server.js";
import { beginnersGame, site, wipeOut } from "./support.js";

await loadPackage(site);

/** What the package has asked of its host. */
const asked = { files: /** @type {string[]} */ ([]), threads: 0, starts: 0, isOffline: false };
const { read, startThread } = host;
host.read = async (url) => {
  if (asked.isOffline) throw new Error("offline");
  asked.files.push(basename(url.pathname));
  return read(url);
};
host.startThread = (receive, fail) => {
  const thread = startThread(receive, fail);
  ++asked.threads;
  ++asked.starts;
  return { ...thread, stop: () => (--asked.threads, thread.stop()) };
};

const endless = { depth: 60 };

test("weights and the book are read when they are first needed, and after a failure", async () => {
  await new Engine({ level: "hard", book: true }).search(new Game());
  assert.deepEqual(asked.files, ["weights-8x8.bin"]);
  const engine = new Engine({ book: true });
  asked.isOffline = true;
  await assert.rejects(engine.search(new Game({ size: 6 })), /weights-6x6.*offline/);
  asked.isOffline = false;
  for (const size of [6, 12, 6]) await engine.search(new Game({ size }), { depth: 2 });
  assert.deepEqual(asked.files.slice(1), ["weights-6x6.bin"]);
  await engine.prepare(8);
  await engine.prepare(10);
  assert.deepEqual(asked.files.slice(2), ["book-8x8.bin", "weights-10x10.bin"]);
});

test("hints rate every legal move, and find a proven win", async () => {
  const game = Game.parse(wipeOut.slice(0, -1).join(""));
  const hints = await new Engine().analyze(game, { milliseconds: 49.5 });
  assert.deepEqual(
    hints.map(({ square }) => square).sort((a, b) => a - b),
    game.legal,
  );
  assert.deepEqual([hints[0].square, hints[0].kind === "estimate"], [34, false]);
});

test("a search reports its progress, and gives a line that can be played", async () => {
  const game = Game.parse("f5d6c3");
  /** @type {number[]} */
  const depths = [];
  const hints = await new Engine().analyze(game, {
    depth: 5,
    onProgress: ([best]) => depths.push(best.depth),
  });
  assert.ok(new Set(depths).size > 2 && depths.at(-1) === 5, `${depths}`);
  /** @type {number[]} */
  const squares = [];
  await new Engine().search(game, { depth: 8, onProgress: ({ square }) => squares.push(square) });
  assert.ok(squares.length > 0 && squares.every((square) => game.legal.includes(square)));
  const [{ square, line }] = hints;
  assert.ok(line[0] === square && line.length > 1);
  for (const move of line) game.play(move);
});

test("solving gives the exact margin, whatever the level", async () => {
  const game = Game.parse(beginnersGame.slice(0, -24));
  const engine = new Engine({ level: "easy" });
  const sign = game.turn === "black" ? 1 : -1;
  const { kind, discs } = await engine.solve(game);
  while (game.turn) game.play((await engine.solve(game)).square);
  assert.deepEqual([kind, sign * discs], ["exact", game.margin()]);
  await assert.rejects(engine.solve(game), /game is over/);
});

test("a greedy opponent flips more discs than a modest one", async () => {
  const flipsWith = async (/** @type {number} */ greed) => {
    const engine = new Engine({ strength: 20, character: { greed } });
    let flips = 0;
    for (let moves = 10; moves < 45; ++moves) {
      const game = Game.parse(beginnersGame.slice(0, 2 * moves));
      flips += game.flips((await engine.search(game)).square).length;
    }
    return flips;
  };
  assert.ok((await flipsWith(100)) > (await flipsWith(-100)));
});

test("a limit of zero is the least work, and not the lack of a limit", async () => {
  for (const limits of [{ depth: 0 }, { nodes: 0 }, { milliseconds: 0 }]) {
    assert.ok((await new Engine().search(new Game(), limits)).nodes < 10_000);
  }
});

test("a search takes the game as it was when it was asked", async () => {
  const game = new Game();
  const { legal } = game;
  const answer = new Engine({ level: "easy" }).search(game);
  game.play("f5");
  assert.ok(legal.includes((await answer).square));
});

test("an abort ends a search that would never end, and no other", async () => {
  const engine = new Engine();
  const [running, queued] = [new AbortController(), new AbortController()];
  const first = engine.search(new Game(), { ...endless, signal: running.signal });
  const second = engine.search(new Game(), { ...endless, signal: queued.signal });
  const third = engine.search(new Game(), { depth: 3 });
  await sleep(300);
  queued.abort(new Error("not wanted"));
  await assert.rejects(second, /not wanted/);
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal((await third).depth, 3);
  await assert.rejects(engine.review(new Game(), { signal: running.signal }), {
    name: "AbortError",
  });
});

test("the worker of an aborted search stops it, and takes the next", async (t) => {
  const engine = new Engine();
  const starts = asked.starts;
  // So that no worker is given up, however busy the machine is.
  t.mock.method(globalThis, "setTimeout", () => undefined);
  for (const call of /** @type {const} */ (["search", "analyze", "review"])) {
    const signal = AbortSignal.timeout(100);
    await assert.rejects(engine[call](Game.parse("f5d6"), { ...endless, signal }), /timeout/);
    assert.equal((await engine.search(new Game(), { depth: 2 })).depth, 2);
  }
  assert.equal(asked.starts, starts);
});

test("a long queue is served in order, with the same work for each search", async (t) => {
  const [engine, game, count] = [new Engine(), new Game(), 2000];
  const { signal } = new AbortController();
  let looks = 0;
  Object.defineProperty(signal, "aborted", { get: () => ++looks < 0 });
  const listen = t.mock.method(signal, "addEventListener");
  /** @type {number[]} */
  const order = [];
  const search = async (/** @type {number} */ i) => {
    await engine.search(game, { depth: 1, signal });
    order.push(i);
  };
  const all = [...Array(count).keys()];
  await Promise.all(all.map(search));
  assert.deepEqual(order, all);
  assert.ok(looks < 5 * count, `the signal was looked at ${looks} times`);
  assert.equal(listen.mock.callCount(), 1);
});

test("engines that nobody closes share a few workers, and keep their own ways", async () => {
  const game = Game.parse("f5d6c3d3c4");
  const engines = Array.from({ length: 40 }, (_, seed) => new Engine({ strength: 0, seed }));
  const choose = () => Promise.all(engines.map(async (each) => (await each.search(game)).square));
  const squares = await choose();
  assert.deepEqual(await choose(), squares);
  assert.ok(new Set(squares).size > 2);
  assert.ok(asked.threads <= 5, "four, and one that is starting");
});

test("the book is played from only when it is asked for", async () => {
  const game = Game.parse("f5");
  const file = await readFile(join(site, "package", "assets", "book-8x8.bin"));
  for (const book of [true, file]) {
    const engine = new Engine({ book });
    const known = await engine.bookMoves(game);
    const { square, isFromBook } = await engine.search(game);
    assert.ok(isFromBook && known.some((move) => move.square === square));
  }
  assert.equal((await new Engine().search(game, { depth: 2 })).isFromBook, false);
  assert.deepEqual(await new Engine().bookMoves(game), []);
  await assert.rejects(new Engine({ book: file }).search(new Game({ size: 6 })), /8x8, not 6x6/);
  await assert.rejects(new Engine({ book: file.subarray(0, -9) }).search(game), {
    name: "ReversiError",
  });
});

test("a review points at the corner that a move gave up", async () => {
  const game = Game.parse(beginnersGame);
  const { moves } = await new Engine().review(game, { depth: 4 });
  assert.equal(moves.length, beginnersGame.length / 2);
  const gift = moves.find(({ reasons }) => reasons[0]?.kind === "gave_up_corner");
  assert.ok(gift && gift.best.discs > gift.played.discs);
  const after = Game.parse(beginnersGame.slice(0, 2 * (moves.indexOf(gift) + 1)));
  assert.ok([0, 7, 56, 63].includes(Number(gift.reasons[0].square)));
  assert.ok(after.legal.includes(Number(gift.reasons[0].square)));
  const nothing = { moves: [], accuracy: { black: null, white: null } };
  assert.deepEqual(await new Engine().review(new Game()), nothing);
});

test("a review never varies, whatever the engine and whatever it did before", async () => {
  const game = Game.parse(beginnersGame);
  const engine = new Engine({ level: "easy", seed: 3 });
  await engine.analyze(Game.parse("f5f4"), { milliseconds: 20 });
  const limits = { nodes: 5000 };
  const first = await engine.review(game, limits);
  assert.deepEqual(await engine.review(game, limits), first);
  assert.deepEqual(await new Engine().review(game, limits), first);
});

test("a review solves the end, unless it is told not to", async () => {
  const kindAt16Empties = async (/** @type {object} */ limits) =>
    (await new Engine().review(Game.parse(beginnersGame), limits)).moves.at(-16)?.played.kind;
  assert.equal(await kindAt16Empties({ depth: 1 }), "exact");
  assert.equal(await kindAt16Empties({ depth: 1, solveFrom: 0 }), "estimate");
});

test("a move into a wipe-out is a blunder, with its reply and its margin", async () => {
  const { moves } = await new Engine().review(Game.parse(wipeOut.join("")), { depth: 4 });
  const [{ grade, reply, line, reasons }, end] = moves.slice(-2);
  assert.deepEqual([grade, reply, line], ["blunder", 34, [37, 34]]);
  assert.equal(reasons[0].kind, "allowed_wipeout");
  assert.deepEqual([end.blackLead, end.played.discs, end.blackChance], [13, 13, 1]);
  assert.equal(end.reply, null);
});

test("a chance to win grows with the score, and is certain for a proof", () => {
  const game = Game.parse(beginnersGame.slice(0, 60));
  const chances = [-6, 0, 0.5, 6].map((discs) => game.winChance({ kind: "estimate", discs }));
  assert.ok([0, ...chances].every((chance, i) => chance < (chances[i] ?? 1)), `${chances}`);
  assert.equal(game.winChance({ kind: "win", discs: 2 }), 1);
  assert.equal(game.winChance({ kind: "loss", discs: -2 }), 0);
  assert.equal(game.winChance({ kind: "exact", discs: 0 }), 0.5);
  assert.throws(() => game.winChance({ kind: "estimate", discs: NaN }), /a score must be/);
  assert.throws(() => game.winChance(/** @type {any} */ (3)), /a score's kind/);
});

test("in a puzzle, the solution alone wins", async () => {
  const engine = new Engine({ seed: 5 });
  const { game, solution } = await engine.puzzle({ empties: 8 });
  const winners = (await engine.analyze(game)).filter(({ discs }) => discs > 0);
  assert.deepEqual(
    winners.map(({ square, kind, discs }) => ({ square, kind, discs })),
    [solution],
  );
  assert.equal(game.position().cells.filter((cell) => cell === null).length, 8);
});

test("a wrong option or request is refused with its cause", async () => {
  /** @type {[any, RegExp][]} */
  const options = [
    [{ level: "Hard" }, /"hard".*not "Hard"/],
    [{ strength: 101 }, /strength.*0 to 100/],
    [{ strength: "50" }, /not "50"/],
    [{ level: "easy", strength: 5 }, /not both/],
    [{ level: "full", strength: 100 }, /not both/],
    [{ strength: -1 }, /strength.*0 to 100/],
    ...[-0.5, 10.01, NaN, "1"].map(
      (variety) => /** @type {[any, RegExp]} */ ([{ variety }, /variety.*0 to 10 discs/]),
    ),
    [{ seed: 0.5 }, /seed/],
    [{ book: "built-in" }, /book must be/],
    [{ character: { greed: 101 } }, /greed.*-100 to 100/],
    [{ character: { greedy: 1 } }, /no option "greedy"/],
    [{ weights: "file" }, /weights must be a Uint8Array/],
    [{ depth: 3 }, /no option "depth"/],
    [40, /\{level, strength, .*not 40/],
    ["hard", /\{level, strength, .*not "hard"/],
  ];
  for (const [given, cause] of options) assert.throws(() => new Engine(given), cause);

  const engine = /** @type {any} */ (new Engine());
  await assert.rejects(engine.prepare(17), { name: "ReversiError", message: /4 to 16/ });
  await assert.rejects(engine.search("f5"), /needs a Game/);
  await assert.rejects(engine.search(new Game(), { time: 5 }), /no option "time"/);
  for (const bare of [3, null, AbortSignal.abort()]) {
    for (const call of ["search", "analyze", "review"]) {
      await assert.rejects(engine[call](new Game(), bare), /options must be \{depth, /);
    }
    await assert.rejects(engine.puzzle(bare), /options must be \{size, /);
  }
  await assert.rejects(engine.search(new Game(), { milliseconds: NaN }), /milliseconds/);
  await assert.rejects(engine.search(Game.parse(wipeOut.join(""))), /game is over/);
  await assert.rejects(engine.puzzle({ empties: 21 }), { name: "ReversiError", message: /20/ });
  assert.equal((await engine.search(new Game(), { depth: 1 })).depth, 1);
});
