// Playing on one device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../package/node.js";
import { loadPackage } from "../../server/server.js";
import { movesBeforePass, site, wipeOut } from "../support.js";
import { runServer } from "./network.js";
import { eventually } from "./player.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

await loadPackage(site);

/**
 * Replays the listed moves, and checks that the page shows their end.
 * @param {Player} player
 * @param {number} size
 */
async function assertFinished(player, size) {
  const game = Game.parse((await player.moves()).join(" "), { size });
  const { turn, cells, counts } = game.position();
  assert.equal(turn, null);
  const shown = await player.page.evaluate(() =>
    [...document.querySelectorAll(".square")].map((square) => square.getAttribute("data-disc")),
  );
  assert.deepEqual(shown, cells);
  assert.deepEqual(await player.counts(), [counts.black, counts.white]);
  const result = [counts.black, counts.white].sort((a, b) => b - a).join("–");
  assert.ok((await player.text("headline")).endsWith(result));
  return counts;
}

/**
 * Presses buttons in one task, so that no search can have answered in between.
 * @param {Player} player
 * @param {string[]} selectors
 */
function pressAtOnce(player, ...selectors) {
  return player.page.evaluate((all) => {
    for (const each of all) /** @type {HTMLElement} */ (document.querySelector(each)).click();
  }, selectors);
}

/** @param {Open} open */
export function testPlay(open) {
  test("a full game against the computer", async () => {
    const player = await open();
    await player.newGame("Computer", "Hard", "White", "6×6");
    await player.playToEnd();
    const { black, white } = await assertFinished(player, 6);
    assert.ok(black > white, "Hard beats a player who takes the first square");
    assert.match(await player.text("headline"), /^Computer wins/);
    await player.press("Play again");
    await player.sees("headline", "Your turn");
    assert.deepEqual(await player.counts(), [4, 1]);
    assert.match(String(await player.keptGames()), new RegExp(`ended ${black}–${white}$`));
  });

  test("an open-start game on 6x6", async () => {
    const player = await open({ viewport: { width: 360, height: 640 } });
    await player.newGame("Same screen", "6×6", "Open");
    assert.deepEqual(await player.counts(), [0, 0]);
    assert.equal(await player.count(".legal"), 4);
    await player.play("c3", "c4", "d3", "d4");
    assert.deepEqual(await player.counts(), [2, 2]);
    await player.playToEnd();
    await assertFinished(player, 6);
    assert.equal(await player.count("#redo[aria-disabled=true]"), 1);
  });

  test("a game with a pass, which undo and redo go across", async () => {
    const player = await open();
    await player.newGame("Same screen");
    await player.play(...movesBeforePass);
    for (const id of ["toast", "detail", "log"]) await player.sees(id, "Black has no move");
    assert.equal(await player.text("headline"), "White to move");
    await player.seesMoves(...movesBeforePass, "pass");
    await player.press("Undo");
    await player.seesMoves(...movesBeforePass.slice(0, -1));
    await player.press("Redo");
    await player.seesMoves(...movesBeforePass, "pass");
    await player.playToEnd();
    await assertFinished(player, 8);
  });

  test("hints, and a reload that keeps the game, the switches and what was undone", async () => {
    const player = await open();
    await player.newGame("Easy", "10×10");
    await player.play("g6");
    const moves = await player.awaitMoves(2);
    await player.press("Hint");
    await player.sees("detail", /^Best is [a-j]\d+: /);
    assert.equal(await player.count(".legal.rated"), await player.count(".legal"));

    await player.press("Show legal moves", "Sound", "Undo");
    await player.seesMoves();
    await player.reload();
    await player.sees("summary", "10×10 · Easy");
    assert.equal(await player.count("[aria-pressed=false]"), 2);
    assert.equal(await player.count("#board.dots"), 0);
    await player.press("Redo");
    assert.deepEqual(await player.moves(), moves);

    await player.tap("a1");
    await player.sees("toast", "a1 is not a legal move.");
    const marks = await player.page.evaluate(() =>
      [...document.querySelectorAll(".square")].map((each) => getComputedStyle(each).boxShadow),
    );
    assert.notEqual(marks[0], marks[1]);
  });

  test("a new game ends a search that would never end", async () => {
    const player = await open({
      prepare: () => {
        // A worker that is never given the question stands for one that is lost in thought.
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (/** @type {{task?: unknown}} */ message) {
          if (message.task !== "analyze") postMessage.call(this, message);
        };
      },
    });
    await player.press("Hint");
    await player.sees("detail", "Rating every move");
    await player.newGame();
    await player.play("d3");
    await player.sees("moves", /^d3(c3|e3|c5)$/);
    assert.equal(await player.count(".rated"), 0);
  });

  test("the computer plays offline and with the server gone, also when interrupted", async (t) => {
    const server = await runServer(t);
    const player = await open({ url: server.url });
    await player.awaitComputer();
    await server.stop();
    await player.page.setOfflineMode(true);
    await eventually(async () => assert.ok(await player.page.evaluate(() => !navigator.onLine)));
    await player.play("f5");
    await player.awaitMoves(2);
    await pressAtOnce(player, "#hint", "#undo", ".legal", "#undo");
    await player.seesMoves();
    await player.play("e6");
    await player.sees("moves", /^e6(d6|f6|f4)$/);
    assert.equal(await player.count(".rated"), 0);
  });

  test("the keyboard plays, and a screen reader is told", async () => {
    const player = await open();
    await player.newGame("Same screen");
    const { keyboard } = player.page;
    const focused = () => player.page.evaluate(() => document.activeElement?.ariaLabel);
    assert.equal(await focused(), "d4, white");
    await keyboard.press("Enter");
    await player.sees("log", "d4 is not a legal move.");
    await keyboard.press("ArrowUp");
    assert.equal(await focused(), "d3, legal move");
    await keyboard.press(" ");
    assert.equal(await focused(), "d3, black, last move");
    await player.sees("log", "Black played d3, flipping 1 disc. Black 4, white 1. White to move.");
    await keyboard.press("End");
    await keyboard.press("ArrowRight");
    assert.equal(await focused(), "h3, empty");
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await player.seesMoves();
  });

  test("discs flip outward and click, unless motion and sound are off", async () => {
    const player = await open({
      prepare: () => {
        // The browser was started with reduced motion, which this overrules until the reload.
        const ask = matchMedia;
        window.matchMedia = (query) => ask(sessionStorage.getItem("still") ? query : "not all");
      },
    });
    /** Plays the wipe-out's last move, and watches d5, e5 and f5. */
    const observe = async () => {
      await player.load(wipeOut.slice(0, -1).join(""), "Both");
      return player.page.evaluate(() => {
        const squares = [...document.querySelectorAll(".square")];
        let sounds = 0;
        OscillatorNode.prototype.stop = () => ++sounds;
        squares[34].dispatchEvent(new Event("click"));
        const animations = squares.slice(35, 38).flatMap((s) => s.children[0].getAnimations());
        return { sounds, delays: animations.map((each) => Number(each.effect?.getTiming().delay)) };
      });
    };
    const { sounds, delays } = await observe();
    assert.equal(sounds, 4);
    assert.ok(delays[0] < delays[1] && delays[1] < delays[2], String(delays));
    await player.page.evaluate(() => sessionStorage.setItem("still", "yes"));
    await player.reload();
    await player.press("Sound");
    assert.deepEqual(await observe(), { sounds: 0, delays: [] });
  });
}
