// Copying a game out, and pasting one in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { annotatedGame, wipeOut } from "../support.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

/**
 * Pastes the real clipboard where the focus is.
 * @param {Player} player
 */
async function paste({ page: { keyboard } }) {
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await keyboard.down(modifier);
  await keyboard.press("v");
  await keyboard.up(modifier);
}

/** @param {Open} open */
export function testRecords(open) {
  test("a bad record is refused with its true cause, and a good one is described", async () => {
    const player = await open();
    await player.load("1. E6 F4\r\n2. E3 F6\r\n", "Both");
    await player.sees("detail", "Loaded: 8×8, 4 moves, black to move.");
    /** @type {[string, RegExp][]} */
    const cases = [
      ['[Black "Ann"]\n[White "Bo"]\n', /no moves|no game/],
      ["d3c3c4d4", /move 4, d4.*occupied/],
      ["(;FF[4])", /no moves|no game/],
      ["f5d6c3\nf5f6e6", /more than one|second|several/i],
      ["f5e5c3d3c4f4", /move 2, e5.*occupied/],
      ["f5 d6 a1", /column 7.*a1.*flips nothing/],
      ["(;GM[<b>Go</b>]BO[8 <b>];)", /./],
    ];
    for (const [record, cause] of cases) {
      await player.load(record);
      assert.match(String(await player.texts("#load[open] .error")), cause, record);
      assert.equal(await player.count("#load-note *"), 0);
      assert.deepEqual(await player.moves(), wipeOut.slice(0, 4));
    }
    await player.load("d3c3c4d4", "6×6");
    await player.sees("detail", "Loaded: 6×6, 4 moves");
  });

  test("the player chooses a side in a loaded game", async () => {
    const player = await open();
    await player.load("f5d6c3");
    await player.sees("headline", "Your turn");
    await player.sees("white-name", "You");
    await player.play("d3");
    await player.awaitMoves(5);
    await player.press("Undo");
    await player.seesMoves("f5", "d6", "c3");

    await player.load("f5", "Black");
    await player.awaitMoves(2);
    await player.sees("black-name", "You");
  });

  test("a finished game is nobody's win until the player says who they were", async () => {
    const player = await open();
    await player.load(wipeOut.join(""));
    await player.sees("headline", "Black wins 13–0");
    await player.load(wipeOut.join(""), "White");
    await player.sees("headline", "Computer wins 13–0");
  });

  test("a loaded game keeps its names, result and notes, through undo and reload", async () => {
    const player = await open();
    await player.load(annotatedGame, "Both");
    await player.press("Undo");
    await player.newGame();
    await player.reload();
    await player.press("Games", "1 undone", "Redo", "Record");
    await player.choose("PGN");
    assert.equal(await player.text("record-text"), annotatedGame.trimEnd());
  });

  test("Copy gives the game as it now is, or says why it cannot", async () => {
    const player = await open();
    // In one task, so that the computer replies behind the dialog.
    await player.page.evaluate(() => {
      document.querySelectorAll(".square")[37].dispatchEvent(new Event("click"));
      document.getElementById("open-record")?.click();
    });
    const moves = await player.awaitMoves(2);
    assert.equal(await player.text("record-text"), moves.join(""));
    await player.choose("GGF");
    await player.press("Copy");
    await player.sees("record-note", "Copied.");
    const copied = await player.text("record-text");
    assert.match(copied, /^\(;GM\[Othello\]/);
    await player.press("Close");

    await player.newGame("6×6");
    await player.press("Record");
    await player.choose("PGN");
    await player.press("Copy");
    assert.match(String(await player.texts("#record-note.error")), /8x8/);

    await player.click("#record-text");
    await paste(player);
    await player.sees("load-text", copied);
    await player.choose("Both", "8×8");
    await player.press("Cancel", "Record");
    await player.choose("SGF");
    await player.press("Load a game", "Load");
    await player.seesMoves(...moves.map(String));
  });
}
