// The package's games and records.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mostOpen } from "../package/handle.js";
import { loaded } from "../package/loading.js";
import * as reversi from "../package/node.js";
import { loadPackage } from "../server/server.js";
import { annotatedGame, beginnersGame, movesBeforePass, site, wipeOut } from "./support.js";

const { Game, moveName, moverOf, pass, readRecords, ReversiError, writeRecord } = reversi;

assert.throws(() => new Game(), /await load\(\)/);
await assert.rejects(loadPackage("nowhere"), /nowhere.*could not be read/);
await loadPackage(site);

test("a game is played by names or numbers, and taken back", () => {
  const game = new Game();
  assert.deepEqual(game.legal.map((square) => moveName(square, 8)), ["d3", "c4", "f5", "e6"]);
  assert.deepEqual([game.flips("f5"), game.flips(0)], [[36], []]);
  game.play("F5");
  game.play(43);
  game.play("c3");
  assert.deepEqual([game.save("transcript"), game.turn, game.margin()], ["f5d6c3", "white", 3]);
  assert.equal(game.undo("white"), true);
  assert.deepEqual([game.history, game.undone], [[37], [43, 18]]);
  assert.deepEqual([game.undo("white"), game.undo(), game.undo()], [false, true, false]);
  assert.equal(Game.parse(wipeOut.join("")).margin("tournament"), 64);
  assert.equal(moveName(99, 10), "j10");
});

test("games that take turns, and copies, keep apart", () => {
  const [first, second] = [new Game(), new Game({ size: 6, start: "open" })];
  const copy = first.copy();
  first.play("f5");
  second.play("c3");
  copy.play("d3");
  assert.throws(() => first.play("c3"), ReversiError);
  assert.deepEqual([first.history, second.history, copy.history], [[37], [14], [19]]);
  assert.deepEqual(Game.parse(JSON.parse(JSON.stringify({ first })).first).history, [37]);
});

test("games that nobody frees take none of the module's memory", () => {
  const size = () => loaded().library.bytes(0, 0).buffer.byteLength;
  const long = new Game({ size: 16 });
  while (long.turn) long.play(long.legal[0]);
  const before = size();
  // In the module, each would take some 20 KB.
  const copies = Array.from({ length: 2000 }, () => long.copy());
  assert.deepEqual([copies.at(-1)?.history, size()], [long.history, before]);
});

test("more games than the module holds stay whole, and take no more of its memory", () => {
  const size = () => loaded().library.bytes(0, 0).buffer.byteLength;
  const games = Array.from({ length: mostOpen + 7 }, () => new Game());
  const lines = games.map(() => /** @type {number[]} */ ([]));
  for (let ply = 0; ply < 5; ++ply) {
    for (const [i, game] of games.entries()) {
      const { legal } = game;
      lines[i].push(legal[i % legal.length]);
      game.play(lines[i][ply]);
    }
  }
  assert.deepEqual(games.map(({ history }) => history), lines);
  assert.ok(games.every((game) => game.undo() && Game.parse(game.save()).history.length === 4));

  const useMany = () => {
    for (let i = 0; i < 4 * mostOpen; ++i) Game.parse(beginnersGame);
    return size();
  };
  assert.equal(useMany(), useMany());
});

test("a position knows who made each move, across a pass and at the end", () => {
  const passed = Game.parse(movesBeforePass.join("")).position();
  assert.deepEqual([passed.history.at(-1), passed.turn], [pass, "white"]);
  assert.deepEqual([0, 7, 8].map((ply) => moverOf(passed, ply)), ["black", "white", "black"]);
  const ended = Game.parse(wipeOut.join("")).position();
  assert.deepEqual([7, 8].map((ply) => moverOf(ended, ply)), ["white", "black"]);
});

test("an opening is named in any of its mirror images", () => {
  const names = ["f5", "f5d6c3d3c4", "d3c5f6f5e6"].map((moves) => Game.parse(moves).opening);
  assert.deepEqual(names, [null, "Tiger", "Tiger"]);
});

test("a whole 14x14 game can be saved and loaded", () => {
  const game = new Game({ size: 14 });
  while (game.turn) game.play(game.legal[0]);
  for (const format of /** @type {const} */ (["saved", "transcript", "board", "ggf", "sgf"])) {
    assert.deepEqual(Game.parse(game.save(format)).position().cells, game.position().cells, format);
  }
});

test("each format is written under its own name", () => {
  const game = Game.parse("f5d6");
  /** @type {Record<reversi.Format, RegExp>} */
  const forms = {
    saved: /^reversi\/1 8x8 /,
    transcript: /^f5d6$/,
    board: /^[-XO]{64} X$/,
    obf: /^[-XO]{64} X;/,
    ggf: /^\(;GM\[Othello\]/,
    pgn: /^\[Event /,
    sgf: /GM\[2\]/,
    svg: /<svg /,
    numbers: /^37 43$/,
  };
  for (const [format, form] of Object.entries(forms)) {
    assert.match(game.save(/** @type {reversi.Format} */ (format)), form);
  }
});

test("a file of games keeps its names, as text and as Windows saves it", () => {
  const facts = { black: 'Zoë "]', white: "村上", event: "A\\n", date: "2026.01.02", comment: "Hm" };
  const games = [Game.parse("f5d6"), Game.parse(wipeOut.join(""))];
  for (const format of /** @type {const} */ (["pgn", "ggf", "sgf"])) {
    const text = games.map((game) => writeRecord({ game, ...facts }, format)).join("");
    for (const file of [text, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")]) {
      assert.deepEqual(
        readRecords(file).map(({ game, ...others }) => [game.history, others]),
        games.map(({ history }) => [history, facts]),
      );
    }
  }
  assert.deepEqual(readRecords("c2\nb3", { size: 6 })[0].game.size, 6);
  assert.throws(() => readRecords("f5d6\nf5f6\nf5a1\n"), { name: "ReversiError", line: 3 });
});

test("undone moves are stored, and played again with their passes", () => {
  const game = Game.parse(movesBeforePass.join(""));
  const { history } = game;
  while (game.undo());
  const stored = Game.parse(game.save());
  assert.deepEqual([stored.history, stored.undone], [[], history]);
  assert.ok(movesBeforePass.every(() => stored.redo()));
  assert.deepEqual([stored.history, stored.turn, stored.redo()], [history, "white", false]);
  game.play("f5");
  assert.deepEqual(game.undone, []);
});

test("a game keeps its record's names, result and notes, for as long as they hold", () => {
  const source = annotatedGame;
  const bytes = Buffer.from(source);
  const [record] = readRecords(source + source);
  const games = [Game.parse(bytes), Game.parse(source).copy(), record.game];
  games.push(Game.parse(record.game.save(), { source }));
  bytes.fill(0);
  assert.equal(writeRecord(record, "pgn"), source);
  for (const game of games) game.undo();
  // They all make way, and are read back.
  for (let i = 0; i < mostOpen; ++i) new Game();
  for (const game of games) {
    game.redo();
    assert.equal(writeRecord({ game }, "pgn"), source);
    assert.match(writeRecord({ game, black: "Cy" }, "sgf"), /PB\[Cy\]\nPW\[Bob\].*Sharp/s);
    game.undo();
    game.play("f6");
    assert.match(game.save("pgn"), /"Ann".*Result "\*".*Usual. F6\n\*$/s);
  }
});

test("a game from a file is written as the same game alone would be", () => {
  const records = [
    "(;GM[Othello]PB[Ann]RB[1800]TI[5:00]TY[6]RE[-12:r]BO[6 " +
      "------ ------ --O*-- --*O-- ------ ------ *]B[c2/1.5/3];)",
    `${Game.parse("f5").save("board")}; d6:+0; f4:-4;`,
    beginnersGame,
  ];
  for (const text of records) {
    for (const format of /** @type {const} */ (["ggf", "sgf", "obf"])) {
      assert.equal(readRecords(text)[0].game.save(format), Game.parse(text).save(format));
    }
  }
});

test("errors are thrown with their cause and place, and change nothing", () => {
  const game = Game.parse("f5");
  const before = game.position();
  const wrong = /** @type {any} */ (undefined);
  /** @type {[() => unknown, object][]} */
  const cases = [
    [() => game.play(37), { name: "ReversiError", message: /occupied/, line: 0 }],
    [() => game.play("k4"), { message: /off the board/ }],
    [() => game.play("d6 c3"), ReversiError],
    [() => game.play(""), ReversiError],
    [() => game.play(43.5), { name: "RangeError", message: /square.*43\.5/ }],
    [() => game.play(2 ** 32 + 43), RangeError],
    [() => game.play(wrong), RangeError],
    [() => game.legal.map(moveName), { message: /size/ }],
    [() => game.undo(wrong ?? "red"), { message: /color.*"red"/ }],
    [() => game.save(wrong ?? "PGN"), { message: /"pgn".*not "PGN"/ }],
    [() => new Game({ size: 6 }).save("pgn"), { message: /8x8/ }],
    [() => Game.parse("f5 d6 a1"), { message: /a1/, line: 1, column: 7 }],
    [() => Game.parse("f5".repeat(1_000_000)), ReversiError],
    [() => Game.parse(""), ReversiError],
    [() => Game.parse(wrong), { name: "TypeError", message: /record/ }],
    [() => new Game({ size: 17 }), { message: /4 to 16/ }],
    [() => new Game(wrong ?? 6), { name: "TypeError", message: /\{size, start, .*\}, not 6/ }],
    [() => Game.parse("c2", wrong ?? 6), { name: "TypeError", message: /\{size, source\}, not 6/ }],
    [() => readRecords("c2", wrong ?? 6), { name: "TypeError", message: /\{size\}, not 6/ }],
    [() => writeRecord(wrong ?? { game, blak: "Ann" }, "pgn"), { message: /no option "blak"/ }],
    [() => new Game(wrong ?? { width: 6 }), { message: /no option "width"/ }],
  ];
  for (const [attempt, error] of cases) assert.throws(attempt, error, String(attempt));
  assert.deepEqual(game.position(), before);
});
