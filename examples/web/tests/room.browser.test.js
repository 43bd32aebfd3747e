// Games in a room, in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { serveFiles } from "../server/files.js";
import { useBrowser } from "./browser.js";
import { site, wipeOut } from "./support.js";

/** @import { AddressInfo } from "node:net" */
/** @import { Page, WebSocketRoute } from "playwright-core" */
/** @import { Player } from "./browser.js" */

/** @param {Player} host */
async function createRoom(host) {
  await host.button("Create room").click();
  await host.page.locator("#begin").click();
  await host.sees("headline", "Waiting for a friend");
  return host.page.getByLabel("Link to this room").inputValue();
}

/** A page's line to the server, which can be cut. */
class Line {
  isUp = true;
  /** @type {WebSocketRoute[]} */
  #ends = [];

  /** @param {Page} page */
  attach(page) {
    return page.routeWebSocket(/rooms$/, (socket) => {
      if (this.isUp) this.#ends = [socket.connectToServer(), socket];
      else socket.close();
    });
  }

  async cut() {
    this.isUp = false;
    for (const end of this.#ends) await end.close();
  }
}

describe("in a room", () => {
  const open = useBrowser();

  test("a game between two pages, with a reconnect, a reload and a rematch", async () => {
    const line = new Line();
    const host = await open();
    const url = await createRoom(host);
    const guest = await open({ url, prepare: (page) => line.attach(page) });
    await host.play("e6");
    await guest.play("f4");
    await host.sees("moves", "f4");
    await guest.square("e3").click();

    await line.cut();
    await guest.sees("headline", "Reconnecting");
    await host.sees("detail", "offline");
    await host.play("e3");
    const third = await open({ url });
    await third.sees("log", "already has two players");
    line.isUp = true;
    await guest.play("f6");

    await host.sees("moves", "f6");
    await host.page.reload();
    for (const [i, name] of wipeOut.slice(4).entries()) await [host, guest][i % 2].play(name);
    await host.sees("headline", "You win 13–0");
    await guest.sees("headline", "Friend wins 13–0");
    assert.deepEqual([await host.moves(), await guest.moves()], [wipeOut, wipeOut]);

    await host.button("Play again").click();
    await guest.sees("detail", "asks for another");
    await guest.button("Play again").click();
    await guest.play("f5");
    await host.sees("headline", "Your turn");
  });

  test("two tabs play each other, and leaving brings back the game from before", async () => {
    const host = await open();
    await host.newGame("Same screen");
    await host.play("d3");
    const url = await createRoom(host);
    const guest = await open({ url, context: host.page.context() });
    await host.play("f5");
    await guest.play("d6");
    await host.button("Leave room").click();
    assert.deepEqual(await host.moves(), ["d3"]);
    await guest.sees("detail", "offline");
  });

  test("on a static host, all but rooms works", async (t) => {
    const server = createServer(serveFiles(site)).listen(0, "127.0.0.1");
    t.after(() => server.close().closeAllConnections());
    await once(server, "listening");
    const { port } = /** @type {AddressInfo} */ (server.address());
    const player = await open({ url: `http://127.0.0.1:${port}/` });
    await player.newGame("Friend by link");
    await player.sees("log", "Rooms need the game's server");
    await player.play("f5");
    await player.sees("moves li:nth-child(2)", /d6|f6|f4/);
  });
});
