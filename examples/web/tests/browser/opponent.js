// The computer's strength, its book, the opening's name, and what the page fetches for them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runServer, runStaticHost } from "./network.js";
import { eventually } from "./player.js";

/** @import { Open } from "./browser.js" */

const engineManual = new URL("../../../manual/engine.md", import.meta.url);

/** Runs in the page, and keeps the last question to a worker and its answer. */
function listenToWorkers() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {{setup?: unknown}} */ message) {
    this.addEventListener("message", ({ data }) => {
      sessionStorage.setItem("heard", JSON.stringify({ setup: message.setup, ...data }));
    });
    postMessage.call(this, message);
  };
}

/** Runs in the page. Its long waits end when the event "later" comes, and not before. */
function holdLongWaits() {
  const [set, clear] = [window.setTimeout, window.clearTimeout];
  const held = new Map();
  Object.assign(window, {
    setTimeout(/** @type {() => void} */ action, delay = 0) {
      const id = set(action, delay > 10_000 ? 2 ** 30 : delay);
      if (delay > 10_000) held.set(id, action);
      return id;
    },
    clearTimeout: (/** @type {number} */ id) => (held.delete(id), clear(id)),
  });
  addEventListener("later", () => [...held].forEach(([id, action]) => held.delete(id) && action()));
}

/** @param {Open} open */
export function testOpponent(open) {
  test("the slider sets a strength by keyboard, which plays and is kept", async () => {
    const player = await open({ prepare: listenToWorkers });
    const heard = async () => JSON.parse(await player.page.evaluate(() => sessionStorage.heard));
    await player.press("New game");
    const manual = readFileSync(engineManual, "utf8");
    for (const level of ["Easy", "Medium", "Hard", "Expert"]) {
      await player.choose(level);
      const row = `| ${await player.text("strength")} | \`${level.toLowerCase()}\` |`;
      assert.ok(manual.includes(row), `levelStrengths has ${row}, and the engine's manual has not`);
    }
    await player.type("Tab", "Home", "ArrowRight", "ArrowRight");
    assert.equal(await player.text("strength-shown"), "2");
    assert.equal(await player.count("[name=level]:checked"), 0);
    await player.click("button#begin");
    await player.play("f5");
    await player.awaitMoves(2);
    assert.equal((await heard()).setup.strength, 2);

    await player.reload();
    await player.sees("summary", "8×8 · Strength 2");
    await player.press("New game");
    assert.equal(await player.text("strength"), "2");
    await player.choose("Expert");
    await player.click("button#begin");
    await player.sees("summary", "8×8 · Expert");
    await player.play("f5");
    await player.awaitMoves(2);
    assert.equal((await heard()).value.isFromBook, true);
    await player.press("Games");
    await player.sees("kept-games", "Black against Strength 2");
  });

  test("the opening is named, until it is undone", async () => {
    const player = await open();
    await player.load("d3c5f6f5e6", "Both");
    await player.sees("opening", "Tiger");
    await player.press("Undo");
    await player.sees("opening", "Perpendicular");
    await player.newGame();
    assert.equal(await player.text("opening"), "");
  });

  test("a download that stalls ends in a message, and in ways to go on", async (t) => {
    const host = await runStaticHost(t);
    const player = await open({ url: host.url, prepare: holdLongWaits });
    /** @param {string} headline */
    const waitFor = (headline) =>
      eventually(async () => {
        assert.ok(host.stalled > 0);
        await player.page.evaluate(() => dispatchEvent(new Event("later")));
        assert.equal(await player.text("headline"), headline);
        host.stalled = 0;
      });
    await player.awaitComputer();
    host.stalls = /book/;
    await player.newGame("Expert", "White");
    await waitFor("Your turn");

    host.stalls = /6x6/;
    await player.newGame("Easy", "6×6");
    await waitFor("The computer did not answer");
    await player.press("Play both sides");
    await player.play("c2");

    host.stalls = /worker/;
    await player.reload();
    await player.newGame("Computer", "White", "8×8");
    await waitFor("The computer did not answer");
    host.stalls = /^$/;
    await player.press("Try again");
    await player.awaitMoves(1);
  });

  test("other boards and the book are fetched only for those who play them", async (t) => {
    const server = await runServer(t);
    const player = await open({ url: server.url });
    await player.play("f5");
    await player.awaitMoves(2);
    assert.deepEqual(await player.dataFetched(), ["weights-8x8"]);

    await server.stop();
    await player.newGame("Expert", "White");
    await player.awaitMoves(1);
    await player.newGame("Easy", "6×6");
    await player.sees("detail", "needs the network");
    await server.start();
    await player.press("Try again");
    await player.awaitMoves(1);
    assert.ok(!(await player.dataFetched()).includes("weights-10x10"));
  });
}
