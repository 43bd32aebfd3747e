// Games in a room, and all that can come between its players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../server/server.js";
import { joinByLink, site, wipeOut } from "../support.js";
import { Line, runServer, runStaticHost } from "./network.js";

/** @import { Client } from "../support.js" */
/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

const goingOn = ["Go on here", "Play the computer"];

/** @param {Player} player */
const offers = (player) => player.texts("#offers:not([hidden]) button");

/**
 * Plays the shortest game in a room of 8x8.
 * @param {Player} black
 * @param {Client} white
 */
export async function playWipeOut(black, white) {
  for (const [ply, name] of wipeOut.entries()) {
    const square = 8 * (Number(name[1]) - 1) + "abcdefgh".indexOf(name[0]);
    if (ply % 2 === 0) await black.play(name);
    else white.send({ type: "move", ply, square });
    await white.state();
  }
}

/** @param {Open} open */
export function testRooms(open) {
  test("a game between two pages, over a line that fails, and a rematch", async (t) => {
    const host = await open();
    const line = await Line.to(t, await host.createRoom());
    const guest = await open({ url: line.url });
    await host.play("e6");
    await guest.play("f4");
    await host.seesMoves("e6", "f4");
    await guest.tap("e3");
    await guest.sees("toast", /Friend is thinking|Sending f4/);

    line.cut();
    await guest.sees("headline", "No connection");
    await host.sees("detail", "Your friend is offline");
    await host.play("e3");
    await host.sees("headline", "Your friend is offline");
    await guest.reload();
    await guest.sees("detail", "does not answer. Trying again.");
    await guest.seesMoves("e6", "f4");
    line.mend();
    await guest.sees("headline", "Your turn");

    line.silence();
    await guest.play("f6");
    await guest.sees("log", "Sending f6");
    await guest.sees("detail", "Trying again to send f6.");
    assert.equal((await host.moves()).length, 3);
    line.mend();
    await host.sees("moves", "f6");

    await host.reload();
    for (const [i, name] of wipeOut.slice(4).entries()) await [host, guest][i % 2].play(name);
    await host.sees("headline", "You win 13–0");
    await guest.sees("headline", "Friend wins 13–0");
    assert.deepEqual([await host.moves(), await guest.moves()], [wipeOut, wipeOut]);

    await host.press("Play again");
    await guest.sees("detail", "asks for another");
    await guest.press("Play again");
    await guest.play("f5");
    await host.sees("headline", "Your turn");
    await host.press("Games", "ended 13–0");
    await host.seesMoves(...wipeOut);
  });

  test("the game outlives a server that stops and starts again", async (t) => {
    const server = await runServer(t);
    const host = await open({ url: server.url });
    const guest = await open({ url: await host.createRoom() });
    await host.play("f5");
    await guest.play("d6");
    for (const player of [host, guest]) await player.seesMoves("f5", "d6");

    await server.stop();
    await host.sees("detail", "The game's server does not answer.");
    assert.deepEqual(await offers(host), goingOn);
    await host.page.setOfflineMode(true);
    await host.sees("detail", "You are offline.");
    await host.page.setOfflineMode(false);

    await server.start();
    for (const player of [host, guest]) await player.sees("headline", "The room has closed");
    await guest.reload();
    await guest.sees("headline", "The room has closed");
    await guest.press("Record");
    assert.equal(await guest.text("record-text"), "f5d6");
    await guest.press("Close", "Play the computer");
    assert.deepEqual((await guest.awaitMoves(3)).slice(0, 2), ["f5", "d6"]);
    await guest.sees("white-name", "You");
    await host.press("Go on here");
    await host.play("c3", "d3");
    await host.seesMoves("f5", "d6", "c3", "d3");
  });

  test("the game outlives a room that is idle for too long", async (t) => {
    const server = await startServer({ site, limits: { idleMilliseconds: 3000 } });
    t.after(server.close);
    // The server's clock stands still until the move is made.
    const now = performance.now();
    const clock = t.mock.method(performance, "now", () => now);
    const host = await open({ url: server.url });
    await joinByLink(await host.createRoom());
    await host.play("f5");
    await host.seesMoves("f5");
    clock.mock.restore();
    await host.sees("headline", "The room has closed");
    await host.sees("detail", "nobody moved");
    assert.deepEqual([await host.moves(), await offers(host)], [["f5"], goingOn]);
  });

  test("the host's second tab has the host's seat, unless they choose the friend's", async () => {
    const first = await open();
    await first.newGame("Same screen");
    await first.play("d3");
    const url = await first.createRoom();
    const second = await open({ url, beside: first });
    await second.sees("headline", "Waiting for a friend");
    await second.sees("black-name", "You");
    await first.sees("headline", "Playing in another tab");

    await second.press("Take the friend's seat");
    await second.sees("white-name", "You");
    await first.press("Play in this tab");
    await first.play("f5");
    await second.seesMoves("f5");
    await second.reload();
    await second.play("d6");
    await first.seesMoves("f5", "d6");
    await first.press("Leave room");
    await first.seesMoves("d3");
  });

  test("leaving tells the friend and can be taken back, and a full room says so", async () => {
    const host = await open();
    const url = await host.createRoom();
    const guest = await open({ url });
    await host.play("f5");
    await guest.seesMoves("f5");
    await guest.press("Leave room");
    await host.sees("headline", "Your friend has left");
    assert.deepEqual(await offers(host), goingOn);

    const third = await open({ url });
    await third.sees("detail", "already has two players");
    await guest.press("Games", "White against a friend");
    await guest.play("d6");
    await host.sees("headline", "Your turn");
    assert.deepEqual(await offers(host), []);
    assert.match(await third.text("detail"), /already has two players/);
    await third.press("Back to your own game");
    await third.sees("headline", "Your turn");
  });

  test("Games leads back to every room", async () => {
    const host = await open();
    const links = [];
    for (let i = 0; i < 2; ++i) {
      links.push(await host.createRoom());
      await host.press("Leave room");
    }
    assert.equal((await host.keptGames()).length, 2);
    await host.press("Games");
    await host.click("#kept-games li:last-child button");
    await host.sees("headline", "Waiting for a friend");
    assert.deepEqual([await host.text("link"), await offers(host)], [links[0], []]);

    const friend = await joinByLink(links[0]);
    await playWipeOut(host, friend);
    await host.press("Review");
    await host.sees("accuracy", "Accuracy");
    await host.press("Retry");
    await host.sees("summary", "Medium");
    await host.press("Games", "ended 13–0");
    await host.press("Play again");
    await host.sees("detail", "You have asked");
    friend.send({ type: "rematch" });
    await host.sees("headline", "Friend is thinking");
  });

  test("the host who reloads is not offered the friend's seat", async () => {
    const host = await open();
    await host.createRoom();
    await host.reload();
    await host.sees("headline", "Waiting for a friend");
    assert.deepEqual(await offers(host), []);
  });

  test("a tab that was left behind has the latest game when the room has gone", async (t) => {
    const server = await runServer(t);
    const old = await open({ url: server.url });
    const url = await old.createRoom();
    const friend = await joinByLink(url);
    await old.sees("headline", "Your turn");
    const fresh = await open({ url, beside: old });
    await fresh.play("f5");
    await fresh.seesMoves("f5");
    friend.send({ type: "move", square: 43, ply: 1 });
    await fresh.seesMoves("f5", "d6");
    await server.stop();
    await server.start();
    await old.press("Play in this tab");
    await old.sees("detail", "The game is kept here.");
    await old.press("Go on here");
    await old.seesMoves("f5", "d6");
  });

  for (const size of [6, 10]) {
    test(`with the server gone, the computer takes a friend's place on size ${size}`, async (t) => {
      const server = await runServer(t);
      const host = await open({ url: server.url });
      await joinByLink(await host.createRoom("White", `${size}×${size}`));
      await host.sees("headline", "Friend is thinking");
      await host.awaitComputer(size);
      await server.stop();
      await host.press("Play the computer");
      await host.awaitMoves(1);
    });
  }

  test("what happens in a room shows during a review, and with the friend away", async (t) => {
    const server = await runServer(t);
    const host = await open({ url: server.url });
    const link = await host.createRoom();
    const friend = await joinByLink(link);
    await playWipeOut(host, friend);
    await host.press("Review");
    await host.sees("accuracy", "Accuracy");
    const isNoticeShown = () => host.page.$eval("#notice", (each) => each.checkVisibility());
    assert.equal(await isNoticeShown(), false);
    friend.send({ type: "rematch" });
    await host.sees("notice", "Your friend asks for another game.");
    assert.equal(await isNoticeShown(), true);
    await host.press("Done", "Leave room");

    const other = await joinByLink(await host.createRoom());
    await playWipeOut(host, other);
    other.socket.close();
    await host.sees("detail", "Your friend is offline.");
    await host.press("Play again");
    await host.sees("detail", "You have asked for another game. Your friend is offline.");
    await host.press("Review");
    await server.stop();
    await host.sees("notice", "No connection.");
  });

  test("on a static host, all but rooms works", async (t) => {
    const player = await open({ url: (await runStaticHost(t)).url });
    await player.newGame("Friend by link");
    await player.sees("detail", "server does not answer");
    await player.press("Back to your own game");
    await player.play("f5");
    await player.sees("moves", /^f5(d6|f6|f4)$/);
  });
}
