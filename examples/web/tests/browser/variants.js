// The octagon, the cross, 7x7 and the game of fewest discs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wipeOut } from "../support.js";

/** @import { Open } from "./browser.js" */

/** @param {Open} open */
export function testVariants(open) {
  test("a variant's holes are named, the keys pass over them, and it is kept", async () => {
    const player = await open();
    await player.newGame("Octagon", "Easy");
    await player.sees("summary", "8×8 octagon · Easy");
    assert.equal(await player.count('.hole[aria-label$=", hole"]:not([tabindex])'), 12);
    await player.type("PageUp", "Home", "ArrowLeft");
    assert.equal(await player.page.evaluate(() => document.activeElement?.ariaLabel), "c1, empty");
    await player.play("f5");
    const moves = await player.awaitMoves(2);
    await player.press("Hint");
    await player.sees("detail", "Best is");
    const { REVERSI_SCREENSHOTS: folder, REVERSI_BROWSER: browser } = process.env;
    if (folder) await player.page.screenshot({ path: `${folder}/${browser}-octagon.png` });

    await player.reload();
    await player.seesMoves(...moves.map(String));
    assert.equal(await player.count(".hole"), 12);
    await player.press("New game");
    assert.deepEqual(await player.texts("[name=size]:checked"), ["octagon"]);
    await player.choose("7×7", "White");
    await player.click("button#begin");
    await player.awaitMoves(1);
    assert.deepEqual([await player.count(".square"), await player.count(".hole")], [49, 0]);
    assert.deepEqual(await player.dataFetched(), []);
    assert.deepEqual(await player.keptGames(), ["8×8 octagon, 2 moves, black to move"]);
  });

  test("the fewest discs win, in the result, the review and the next game", async () => {
    const player = await open();
    await player.newGame("Same screen", "Cross", "Fewest");
    await player.sees("detail", "The fewest discs win.");
    await player.play(...wipeOut);
    await player.sees("headline", "White wins 0–13");
    assert.equal(await player.count("#white.active"), 1);
    await player.press("Review");
    await player.sees("accuracy", "Accuracy");
    assert.equal(await player.count(".hole"), 16);
    await player.press("Done", "Play again");
    await player.seesMoves();
    await player.sees("summary", "8×8 cross, fewest discs");
  });

  test("a room's link and a puzzle's lead to the same variant", async () => {
    const host = await open();
    const friend = await open({ url: await host.createRoom("Octagon", "Fewest") });
    await friend.sees("summary", "8×8 octagon, fewest discs · Online room");
    await host.play("f5");
    await friend.play("d6");
    await host.seesMoves("f5", "d6");

    await host.press("New game");
    await host.choose("Cross", "Fewest");
    await host.press("Puzzle");
    assert.match(host.page.url(), /#puzzle=8-6-\d+-cross-fewest$/);
    await host.reload();
    await host.sees("headline", "to play and win");
    await host.sees("summary", "8×8 cross, fewest discs · Puzzle");
  });
}
