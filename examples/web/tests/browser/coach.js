// The review of a finished game, and puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, moveName } from "../../package/node.js";
import { loadPackage } from "../../server/server.js";
import { beginnersGame, joinByLink, site } from "../support.js";
import { playWipeOut } from "./rooms.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

await loadPackage(site);
const squares = beginnersGame.match(/../g) ?? [];

/** @param {Player} player */
const moveNumber = async (player) => parseInt(await player.text("headline"));

/** @param {Open} open */
export function testCoach(open) {
  test("a review goes through the moves, gives reasons, and retries a mistake", async () => {
    const player = await open();
    const isShown = (/** @type {Element} */ each) => each.checkVisibility();
    for (const id of ["#open-review", "#graph", "#steps", "#mistakes"]) {
      assert.equal(await player.page.$eval(id, isShown), false, id);
    }
    await player.load(beginnersGame, "White");
    await player.press("Review");
    await player.sees("accuracy", /^Accuracy: Computer \d+%, You \d+%$/);
    await player.sees("headline", /^\d+\. You played [a-h][1-8], a (mistake|blunder)$/);
    const first = await moveNumber(player);
    assert.ok((await player.count("#graph-marks i")) > 1);

    await player.type("Home");
    await player.sees("headline", `1. Computer played ${squares[0]}, `);
    assert.deepEqual(await player.counts(), [4, 1]);
    await player.type("End", "ArrowLeft");
    assert.equal(await moveNumber(player), squares.length - 1);
    await player.press("Next move", "Next mistake");
    assert.equal(await moveNumber(player), first);
    await player.press("Previous move");
    assert.equal(await moveNumber(player), first - 1);
    await player.click("#graph");
    assert.ok(Math.abs((await moveNumber(player)) - squares.length / 2) < 2);

    await player.click("#mistakes button", "12. g7");
    for (const id of ["detail", "log"]) await player.sees(id, /take the corner h8\..* Best was /);
    assert.equal(await player.count('.marked[aria-label^="h8,"]'), 1);
    assert.equal(await player.count(".best"), 1);
    await player.type("Escape");
    await player.sees("headline", /wins? \d+–\d+/);

    await player.press("Review");
    await player.click("#mistakes button", "12. g7");
    await player.press("Retry");
    await player.sees("headline", "Your turn");
    await player.seesMoves(...squares.slice(0, 11));
    await player.click(".legal");
    await player.awaitMoves(13);
    assert.match(String(await player.keptGames()), new RegExp(`${squares.length} moves, ended`));
  });

  test("a review is the library's every time, with the reply and the chance to win", async () => {
    const { moves, accuracy } = await new Engine().review(Game.parse(beginnersGame));
    const percents = [accuracy.black, accuracy.white].map((each) => Math.round(Number(each)));
    const { reply, blackChance } = moves[11];
    const player = await open();
    await player.load(beginnersGame, "Both");
    for (let i = 0; i < 2; ++i) {
      await player.press("Review");
      await player.sees("accuracy", `Black ${percents[0]}%, White ${percents[1]}%`);
      await player.click("#mistakes button", "12. g7");
      const answer = moveName(Number(reply), 8);
      await player.sees("detail", `The answer to it is ${answer}.`);
      assert.equal(await player.count(`.reply[aria-label^="${answer},"]`), 1);
      const chance = `Black ${Math.round(100 * blackChance)}%`;
      assert.equal(await player.count(`#chance[aria-label*="${chance}"]`), 1);
      await player.press("Done", "Undo", "Hint");
      await player.sees("detail", "Best is");
      await player.press("Redo");
    }
  });

  test("the graph stays down through a proven rout", async () => {
    const player = await open();
    await player.load("d3c3b3b2b1a1c4c1c2c5d1e3a2a3a4e1f3g3f5g6a5", "Both");
    await player.press("Review");
    await player.sees("accuracy", "Accuracy");
    const outline = await player.page.$eval("#graph-black", (path) => path.getAttribute("d"));
    // Depths below the middle of the graph, of which the bottom is 1.
    const depths = String(outline).match(/(?<=L[\d.]+ )[-\d.]+/g)?.slice(-4) ?? [];
    assert.ok(depths.length === 4 && depths.every((depth) => Number(depth) > 0.5), `${depths}`);
  });

  test("mirror images get the same hint, and a first move is never a fault", async () => {
    const player = await open();
    await player.newGame("Same screen", "6×6");
    await player.press("Hint");
    await player.sees("detail", "Best is");
    assert.equal(await player.count(".best"), 4);
    for (const first of ["c2", "b3", "e4", "d5"]) {
      const game = Game.parse(first, { size: 6 });
      while (game.turn) game.play(game.legal[0]);
      await player.load(game.save());
      await player.press("Review");
      await player.sees("accuracy", "Accuracy");
      await player.type("Home");
      await player.sees("headline", `played ${first}, the best move`);
      await player.press("Done");
    }
  });

  test("Retry on the computer's move says that the player changes sides", async () => {
    const player = await open();
    await player.load(beginnersGame, "Black");
    await player.press("Review");
    await player.click("#mistakes button", "12. g7");
    await player.press("Retry");
    await player.sees("detail", "You now play white. Find a move to replace g7.");
    assert.equal(await player.count("#redo[aria-disabled=true]"), 1);
  });

  test("a review keeps the seat in a room, and makes way for the rematch", async () => {
    const player = await open();
    const friend = await joinByLink(await player.createRoom());
    await playWipeOut(player, friend);
    await player.press("Play again");
    await friend.state();
    await player.press("Review");
    await player.sees("mistakes", "8. f5");
    assert.equal((await friend.send({ type: "rematch" }).state()).friend, "present");
    await player.sees("headline", "Friend is thinking");
    assert.equal(await player.count(".reviewing"), 0);
    friend.socket.close();
  });

  test("a puzzle refuses a wrong move, takes the right one, and outlives a reload", async () => {
    const player = await open();
    await player.newGame("Same screen");
    await player.play("f5");
    await player.press("New game", "Puzzle");
    await player.sees("headline", /^(Black|White) to play and win$/);
    const [size, empties, seed] = (player.page.url().split("=")[1] ?? "").split("-").map(Number);
    const { game, solution } = await new Engine().puzzle({ size, empties, seed });
    const wrong = moveName(Number(game.legal.find((square) => square !== solution.square)), size);
    const right = moveName(solution.square, size);

    await player.play(wrong);
    await player.sees("headline", "That does not win");
    await player.sees("detail", new RegExp(`^${wrong} is a proven (draw|loss by)`));
    await player.type("Tab", "Enter");
    await player.sees("detail", "Exactly one move wins.");
    assert.equal(await player.count(".square:focus"), 1);
    await player.play(wrong);
    await player.press("Show the answer");
    await player.sees("detail", `Best is ${right}: a proven win by ${solution.discs}.`);
    await player.reload();
    await player.sees("detail", "Exactly one move wins.");
    await player.play(right);
    await player.sees("headline", "Solved");
    await player.press("Next puzzle");
    await player.sees("detail", "Exactly one move wins.");
    assert.ok(!player.page.url().endsWith(`-${seed}`));
    await player.press("Back to your game");
    await player.seesMoves("f5");
  });

  test("a puzzle shows the answer to a wrong move, and Expert defends it", async () => {
    const player = await open();
    await player.newGame("Easy");
    await player.play("f5");
    const own = await player.awaitMoves(2);
    const engine = new Engine();
    const { game, solution } = await engine.puzzle({ empties: 8, seed: 1 });
    const wrong = Number(game.legal.find((square) => square !== solution.square));
    game.play(wrong);
    const reply = moveName((await engine.analyze(game))[0].square, 8);

    await player.page.evaluate((name) => (location.hash = name), "puzzle=8-8-1");
    await player.sees("detail", "Exactly one move wins.");
    await player.play(moveName(wrong, 8));
    await player.sees("detail", `The answer to it is ${reply}.`);
    assert.equal(await player.count(`.reply[aria-label^="${reply},"]`), 1);
    await player.press("Try again");
    await player.play(moveName(solution.square, 8));
    await player.press("Play it out");
    await player.sees("summary", "Expert");
    await player.playToEnd();
    assert.equal((await player.moves())[0], moveName(solution.square, 8));
    await player.press("Back to your game");
    await player.seesMoves(...own.map(String));
    await player.sees("summary", "Easy");
  });

  test("the browser's Back leads from puzzles and rooms to the game", async () => {
    const player = await open();
    await player.newGame("Same screen");
    await player.play("f5");
    await player.press("New game", "Puzzle", "Next puzzle");
    await player.sees("detail", "Exactly one move wins.");
    await player.goBack();
    await player.seesMoves("f5");
    await player.createRoom();
    await player.goBack();
    await player.seesMoves("f5");
  });
}
