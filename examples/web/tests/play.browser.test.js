// Games on one device, in Chromium.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Game } from "../page/wasm/game.js";
import { loadLibrary } from "../server/server.js";
import { useBrowser } from "./browser.js";
import { movesBeforePass, site, wipeOut } from "./support.js";

/** @import { Player } from "./browser.js" */

const library = await loadLibrary(site);

/**
 * Replays the listed moves, and checks that the page shows their end.
 * @param {Player} player
 * @param {number} size
 */
async function assertFinished(player, size) {
  const game = new Game(library);
  game.load((await player.moves()).join(" "), size);
  const { turn, cells, counts } = game.position();
  assert.equal(turn, null);
  const shown = await player.page
    .getByRole("gridcell")
    .evaluateAll((squares) => squares.map((square) => square.dataset.disc ?? null));
  assert.deepEqual(shown, cells);
  assert.deepEqual(await player.counts(), [counts.black, counts.white]);
  const result = [counts.black, counts.white].sort((a, b) => b - a).join("–");
  assert.ok((await player.text("headline")).endsWith(result));
  return counts;
}

describe("on one device", () => {
  const open = useBrowser();

  test("a full game against the computer", async () => {
    const player = await open();
    await player.newGame("Computer", "Hard", "White");
    await player.playToEnd();
    const { black, white } = await assertFinished(player, 8);
    assert.ok(black > white, "Hard beats a player who takes the first square");
    assert.match(await player.text("headline"), /^Computer wins/);
    await player.button("Play again").click();
    await player.sees("headline", "Your turn");
    assert.deepEqual(await player.counts(), [4, 1]);
  });

  test("an open-start game on 6x6, on a phone", async () => {
    const player = await open({ viewport: { width: 360, height: 640 }, isMobile: true });
    await player.newGame("Same screen", "6×6", "Open");
    assert.deepEqual(await player.counts(), [0, 0]);
    assert.equal(await player.page.locator(".legal").count(), 4);
    await player.play("c3", "c4", "d3", "d4");
    assert.deepEqual(await player.counts(), [2, 2]);
    await player.playToEnd();
    await assertFinished(player, 6);
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  test("a game with a pass, which undo goes back across", async () => {
    const player = await open();
    await player.newGame("Same screen");
    await player.play(...movesBeforePass);
    for (const id of ["toast", "detail", "log"]) await player.sees(id, "Black has no move");
    assert.equal(await player.text("headline"), "White to move");
    assert.deepEqual(await player.moves(), [...movesBeforePass, "pass"]);
    await player.button("Undo").click();
    assert.deepEqual(await player.moves(), movesBeforePass.slice(0, -1));
    await player.play("h6");
    await player.playToEnd();
    await assertFinished(player, 8);
  });

  test("hints, undo, and a reload that keeps the game and the switches", async () => {
    const player = await open();
    await player.newGame("Easy", "10×10");
    await player.play("g6");
    await player.sees("moves li:nth-child(2)", /\d/);
    await player.button("Hint").click();
    await player.sees("detail", /^Best is [a-j]\d+: /);
    const count = (/** @type {string} */ selector) => player.page.locator(selector).count();
    assert.equal(await count(".legal.rated"), await count(".legal"));

    const moves = await player.moves();
    await player.button("Show legal moves").click();
    await player.button("Sound").click();
    await player.page.reload();
    await player.sees("summary", "10×10 · Easy");
    assert.deepEqual(await player.moves(), moves);
    assert.deepEqual([await count("[aria-pressed=false]"), await count("#board.dots")], [2, 0]);
    await player.button("Undo").click();
    assert.deepEqual(await player.moves(), []);

    await player.page.evaluate(() => localStorage.setItem("reversi.game", "size=7&record=a1a1"));
    await player.page.reload();
    await player.sees("summary", "8×8 · Medium");
  });

  test("a new game interrupts the engine", async () => {
    const player = await open();
    await player.play("f5");
    await player.sees("moves li:nth-child(2)", /\d/);
    const [worker] = player.page.workers();
    const ended = new Promise((resolve) => worker.once("close", resolve));
    // In one task, so that the search cannot have answered in between.
    await player.page.evaluate(() => {
      for (const id of ["hint", "new-game", "begin"]) document.getElementById(id)?.click();
    });
    await ended;
    assert.deepEqual(await player.moves(), []);
    assert.equal(await player.page.locator(".rated").count(), 0);
    await player.play("d3");
    await player.sees("moves li:nth-child(2)", /c3|e3|c5/);
  });

  test("records are copied and pasted, and a bad one changes nothing", async () => {
    const player = await open({ permissions: ["clipboard-read", "clipboard-write"] });
    await player.newGame("Same screen");
    await player.paste("1. E6 F4\r\n2. E3 F6\r\n");
    await player.paste("(;GM[<b>Go</b>]BO[8 <b>];)");
    await player.page.locator("#record-note.error").waitFor();
    await player.paste("f5 d6 a1");
    await player.sees("record-note", /column 7.*a1.*flips nothing/);
    assert.deepEqual(await player.moves(), wipeOut.slice(0, 4));

    await player.page.getByRole("radio", { name: "GGF" }).check();
    await player.button("Copy").click();
    await player.sees("record-note", "Copied");
    const copied = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^\(;GM\[Othello\]/);
    await player.paste("e4 e3 d2");
    await player.sees("summary", "6×6");
    await player.paste(copied);
    await player.play(...wipeOut.slice(4));
    assert.equal(await player.text("headline"), "Black wins 13–0");
  });

  test("the keyboard plays, and a screen reader is told", async () => {
    const player = await open();
    await player.newGame("Same screen");
    const { keyboard } = player.page;
    const focused = () => player.page.locator(":focus").getAttribute("aria-label");
    assert.equal(await focused(), "d4, white");
    await keyboard.press("Enter");
    await player.sees("log", "d4 is not a legal move.");
    await keyboard.press("ArrowUp");
    assert.equal(await focused(), "d3, legal move");
    await keyboard.press("Space");
    assert.equal(await focused(), "d3, black, last move");
    await player.sees("log", "Black played d3, flipping 1 disc. Black 4, white 1. White to move.");
    for (const key of ["End", "ArrowRight"]) await keyboard.press(key);
    assert.equal(await focused(), "h3, empty");
    for (const key of ["Tab", "Enter"]) await keyboard.press(key);
    assert.deepEqual(await player.moves(), []);
  });

  test("discs flip outward and click, unless motion and sound are off", async () => {
    const player = await open({ reducedMotion: "no-preference" });
    await player.newGame("Same screen");
    /** Plays the wipe-out's last move, and watches d5, e5 and f5. */
    const observe = async () => {
      await player.paste(wipeOut.slice(0, -1).join(""));
      return player.page.getByRole("gridcell").evaluateAll((squares) => {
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
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    await player.button("Sound").click();
    assert.deepEqual(await observe(), { sounds: 0, delays: [] });
  });
});
