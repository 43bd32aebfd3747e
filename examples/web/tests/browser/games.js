// No game is lost: not to another game, another tab, or a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beginnersGame, wipeOut } from "../support.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

/** @param {string} release */
function storedBy(release) {
  const file = new URL(`../../../../tests/stored/${release}/browser.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * What the page of release 1.0.0 left in `localStorage`, and what it was showing. Never change it.
 * @type {{storage: Record<string, string>, summary: string, black: string, moves: string[]}[]}
 */
const released = storedBy("1.0.0");

/** @type {Record<string, string>} Likewise, of release 1.1.0. */
const stored = storedBy("1.1.0");

/**
 * @param {Player} player
 * @param {Record<string, string>} values
 */
function store(player, values) {
  return player.page.evaluate((all) => void Object.assign(localStorage, all), values);
}

/** @param {Open} open */
export function testGames(open) {
  test("a game that is replaced can be got back", async () => {
    const player = await open();
    await player.newGame("Same screen");
    await player.play("d3");
    await player.load(wipeOut.join(""));
    await player.press("Play again");
    await player.play("f5", "d6");
    await player.newGame("Computer", "6×6");
    await player.reload();
    assert.deepEqual(await player.keptGames(), [
      "8×8, 2 moves, black to move",
      "8×8, 9 moves, ended 13–0",
      "8×8, 1 move, white to move",
    ]);
    await player.press("Games", "1 move,");
    await player.seesMoves("d3");
    await player.sees("summary", "Two players");

    await player.press("Games", "9 moves");
    await player.press("Undo", "Undo", "Undo");
    await player.play("c4");
    await player.press("Games", "9 moves");
    await player.seesMoves(...wipeOut);
  });

  test("two tabs keep a game each", async () => {
    const first = await open();
    await first.newGame("Same screen");
    await first.play("f5");
    const second = await open({ beside: first });
    await second.seesMoves("f5");
    await first.play("d6", "c3");
    await second.play("f6");
    await first.reload();
    await first.seesMoves("f5", "d6", "c3");
    await second.reload();
    await second.seesMoves("f5", "f6");
    await first.page.close();
    assert.deepEqual(await second.keptGames(), ["8×8, 3 moves, white to move"]);
  });

  test("a tab lists the game that another has played on from its own", async () => {
    const first = await open();
    await first.newGame("Same screen");
    await first.play("f5");
    const second = await open({ beside: first });
    await second.seesMoves("f5");
    await first.play("d6", "c3");
    await first.page.close();
    assert.deepEqual(await second.keptGames(), ["8×8, 3 moves, white to move"]);
  });

  test("what release 1.0.0 stored opens, and is kept", async () => {
    const player = await open();
    for (const { storage, summary, black, moves } of released) {
      await store(player, storage);
      await player.reload();
      assert.equal(await player.text("summary"), summary);
      assert.equal(await player.text("black-name"), black);
      assert.deepEqual(await player.moves(), moves);
      const switches = Object.values(storage).filter((value) => value === "off");
      assert.equal(await player.count("[aria-pressed=false]"), switches.length);
    }
    await player.newGame("Same screen");
    assert.equal((await player.keptGames()).length, released.length);

    await store(player, { "reversi.game": "size=9&record=a1a1" });
    await player.reload();
    await player.sees("summary", "8×8 · Medium");
    await player.sees("detail", "could not be read");
  });

  test("what release 1.1.0 stored opens, with its undone moves and its rooms", async () => {
    const player = await open();
    await store(player, stored);
    await player.page.evaluate(() => sessionStorage.clear());
    await player.reload();
    await player.seesMoves(...wipeOut.slice(0, 6));
    await player.press("Redo", "Redo", "Redo");
    await player.sees("headline", "Black wins 13–0");
    await player.press("Games");
    assert.deepEqual(await player.texts("#kept-games :is(b, span)"), [
      ...["Black against Strength 30", "6×6, no moves and 2 undone, black to move"],
      ...["Room · Black against a friend", "8×8, 1 move, white to move"],
    ]);
  });

  test("a row says what the board will show, also with moves undone", async () => {
    const player = await open();
    await player.load(wipeOut.join(""), "Both");
    await player.press("Undo", "Undo");
    await player.newGame();
    await player.press("Games", "8×8, 7 moves and 2 undone, white to move");
    await player.sees("headline", "White to move");
    await player.play(wipeOut[7]);
    await player.press("Redo");
    await player.seesMoves(...wipeOut);
  });

  test("no game goes until the player deletes it", async () => {
    const player = await open();
    await player.newGame("Same screen");
    const old = Array.from({ length: 210 }, (_, i) => [
      `reversi.kept.${i}`,
      `record=f5&strength=${i % 100}&color=${i < 100 ? "white" : "black"}&time=${i + 1}`,
    ]);
    await store(player, Object.fromEntries(old));
    await player.play("d3");
    const missing = async () => {
      const names = await player.page.evaluate(() => Object.keys(localStorage));
      return old.map(([name]) => name).filter((name) => !names.includes(name));
    };
    assert.deepEqual(await missing(), []);
    await player.press("Games", "Delete");
    // The row stood for two games that are the same.
    assert.deepEqual(await missing(), ["reversi.kept.109", "reversi.kept.209"]);
    await player.press("Restore");
    assert.deepEqual(await missing(), []);
    await player.press("Show older games", "Show older games", "Show older games");
    assert.equal(await player.count("#kept-games li"), 200);
    assert.equal(await player.count("#more-games[hidden]"), 1);
  });

  test("a full storage is told of, and deleting a game makes room for the new one", async () => {
    const player = await open();
    await player.load(beginnersGame, "Both");
    await player.newGame();
    await player.page.evaluate(() => {
      for (let size = 2 ** 22, i = 0; size >= 1; ++i) {
        try {
          localStorage.setItem(`other${i}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await player.play("d3");
    await player.sees("toast", "storage is full");
    await player.press("Games");
    await player.sees("games-note", "storage is full");
    await player.press("Delete");
    await player.sees("games-note", "keeps your games");
    const tab = await open({ beside: player });
    await tab.seesMoves("d3");
    await tab.newGame();
    assert.deepEqual(await tab.keptGames(), ["8×8, 1 move, white to move"]);
  });

  test("a browser that stores nothing says so, and keeps games until it closes", async () => {
    const player = await open({
      prepare: () => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      },
    });
    await player.sees("log", "not storing games");
    await player.load("f5d6");
    await player.newGame();
    await player.press("Games");
    await player.sees("games-note", "not storing games");
    await player.press("2 moves");
    await player.seesMoves("f5", "d6");
  });
}
