// No game is lost: not to another game, another tab, or a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wipeOut } from "../support.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

/**
 * What the page of release 1.0.0 left in `localStorage`, and what it was showing. Never change it.
 * @type {{storage: Record<string, string>, summary: string, black: string, moves: string[]}[]}
 */
const released = JSON.parse(readFileSync(new URL("stored-1.0.0.json", import.meta.url), "utf8"));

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

    await store(player, { "reversi.game": "size=7&record=a1a1" });
    await player.reload();
    await player.sees("summary", "8×8 · Medium");
    await player.sees("detail", "could not be read");
  });

  test("the oldest game makes way for the 201st", async () => {
    const player = await open();
    await player.newGame("Same screen");
    const old = Array.from({ length: 200 }, (_, i) => [
      `reversi.kept.${i}`,
      `record=f5&time=${i + 1}`,
    ]);
    await store(player, Object.fromEntries(old));
    await player.play("d3");
    const names = await player.page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      old.map(([name]) => name).filter((name) => !names.includes(name)),
      ["reversi.kept.0"],
    );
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
