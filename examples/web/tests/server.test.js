// The room server, over real sockets on loopback.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../package/node.js";
import { leavingCode } from "../page/protocol.js";
import { startServer } from "../server/server.js";
import { Client, newIdentity, site, wipeOut } from "./support.js";

/** @import { TestContext } from "node:test" */
/** @import { Limits } from "../server/limits.js" */

const options = { timeout: 30_000 };
const newRoom = { type: "create", size: 8, start: "fixed", color: "black" };

/**
 * @param {string} name
 * @param {number} ply
 */
function move(name, ply) {
  return { type: "move", square: 8 * (Number(name[1]) - 1) + "abcdefgh".indexOf(name[0]), ply };
}

/**
 * A server that lasts as long as one test.
 * @param {TestContext} t
 * @param {Partial<Limits>} limits
 */
async function serve(t, limits = {}) {
  const { url, close } = await startServer({ site, limits });
  t.after(close);
  /** Sends the first message of a new connection. */
  const greet = async (/** @type {object} */ request, identity = newIdentity()) =>
    (await Client.connect(url)).send({ ...identity, ...request });

  async function seatTwo() {
    const identity = newIdentity();
    const black = await greet(newRoom, identity);
    const { code } = await black.state();
    const white = await greet({ type: "join", code });
    await Promise.all([black.state(), white.state()]);
    /** Plays a move that both must hear of. */
    const play = async (/** @type {string} */ name, /** @type {number} */ ply) => {
      [black, white][ply % 2].send(move(name, ply));
      const [first, second] = await Promise.all([black.state(), white.state()]);
      assert.ok(first.record.endsWith(` ${name};`));
      assert.equal(second.record, first.record);
    };
    return { black, white, code, identity, play };
  }
  return { url, greet, seatTwo };
}

test("it serves the page on loopback", options, async (t) => {
  const { url } = await serve(t);
  assert.equal(new URL(url).hostname, "127.0.0.1");
  const page = await fetch(`${url}?from=here`);
  assert.match(await page.text(), /<title>Reversi/);
  const headers = { "If-None-Match": String(page.headers.get("ETag")) };
  assert.equal((await fetch(url, { headers })).status, 304);
  const module = await fetch(`${url}package/assets/reversi.wasm`);
  assert.ok(WebAssembly.validate(await module.arrayBuffer()));
  assert.equal((await fetch(`${url}missing.js`)).status, 404);
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
});

test("a room has the chosen game, and a code of 128 bits", options, async (t) => {
  const { greet } = await serve(t);
  const host = await greet({ ...newRoom, size: 6, start: "open", color: "white" });
  const { code, color, friend, record } = await host.state();
  assert.deepEqual([color, friend], ["white", "awaited"]);
  assert.match(record, /6x6 -{36} X/);
  assert.equal(Buffer.from(code, "base64url").length, 16);
  assert.notEqual((await (await greet(newRoom)).state()).code, code);
  assert.equal((await (await greet({ type: "join", code })).state()).color, "black");
  assert.equal((await (await greet({ type: "join", code: "none" })).refusal()).cause, "unknown");
});

test("a room has any variant that is offered, and referees it", options, async (t) => {
  const { greet } = await serve(t);
  for (const size of [6, 7, 8, 10]) {
    for (const shape of ["octagon", "cross"]) {
      const { record } = await (await greet({ ...newRoom, size, shape, goal: "fewest" })).state();
      assert.equal(Game.parse(record).variant, `${size}x${size} ${shape}, fewest discs`);
    }
  }
  const host = await greet({ ...newRoom, shape: "cross" });
  await greet({ type: "join", code: (await host.state()).code });
  await host.state();
  assert.match((await host.send(move("b2", 0)).refusal()).message, /blocked/);
});

test("only the seated player moves, in turn and by the rules", options, async (t) => {
  const { greet, seatTwo } = await serve(t);
  const alone = await greet(newRoom);
  await alone.state();
  assert.match((await alone.send(move("f5", 0)).refusal()).message, /not joined/);

  const { black, white, code, play } = await seatTwo();
  const third = await greet({ type: "join", code });
  assert.equal((await third.refusal()).cause, "full");
  assert.match((await third.send(move("f5", 0)).refusal()).message, /join a room first/);
  assert.match((await white.send(move("f5", 0)).refusal()).message, /not your turn/);
  assert.match((await black.send(move("a1", 0)).refusal()).message, /flips nothing/);
  assert.match((await black.send(move("a9", 0)).refusal()).message, /off the board/);
  assert.match((await black.send(move("f5", 2)).refusal()).message, /another position/);
  assert.match((await black.send({ type: "rematch" }).refusal()).message, /not over/);
  assert.match((await black.send({ ...newRoom, ...newIdentity() }).refusal()).message, /already/);
  await play("f5", 0);
});

test("a malformed message gets an error and harms no game", options, async (t) => {
  const { black, play } = await (await serve(t)).seatTwo();
  const texts = ["", "{", "null", "7", "[]", '"move"', Buffer.from('{"type":"sync"}')];
  const requests = [
    {},
    { type: "toString" },
    { type: ["sync"] },
    { type: "move" },
    ...["37", 37.5, -1, 2 ** 32 + 37, null].map((square) => ({ type: "move", square, ply: 0 })),
    { ...newRoom, ...newIdentity(), size: 9 },
    ...[null, "round", ["cross"]].map((shape) => ({ ...newRoom, ...newIdentity(), shape })),
    { ...newRoom, ...newIdentity(), goal: "least" },
    { ...newRoom, key: "short" },
    { type: "join", ...newIdentity(), code: {} },
  ];
  for (const message of [...texts, ...requests.map((request) => JSON.stringify(request))]) {
    black.socket.send(message);
    assert.equal((await black.refusal()).cause, "malformed", String(message));
  }
  await play("f5", 0);
});

test("a dropped player gets the seat back, and nobody else does", options, async (t) => {
  const { greet, seatTwo } = await serve(t);
  const { black, white, code, identity, play } = await seatTwo();
  await play("f5", 0);
  black.socket.terminate();
  assert.equal((await white.state()).friend, "away");
  await white.send(move("d6", 1)).state();
  const other = await greet({ type: "join", code });
  assert.equal((await other.refusal()).cause, "full");

  const back = await greet({ type: "join", code, key: identity.key });
  const { color, record } = await back.state();
  assert.deepEqual([color, record.endsWith("f5 d6;")], ["black", true]);
  assert.equal((await white.state()).friend, "present");

  const again = await greet({ type: "join", code }, identity);
  assert.equal((await again.state()).color, "black");
  assert.equal((await back.refusal()).cause, "replaced");
  assert.match((await again.send(move("c3", 2)).state()).record, /c3;$/);
});

test("a late join does not take the seat from a newer connection", options, async (t) => {
  const { url, greet, seatTwo } = await serve(t);
  const { code, identity } = await seatTwo();
  const slow = await Client.connect(url);
  const live = await greet({ type: "join", code }, identity);
  await live.state();
  assert.equal((await slow.send({ type: "join", code, ...identity }).refusal()).cause, "replaced");
  slow.socket.close();
  await slow.closed;
  assert.match((await live.send(move("f5", 0)).state()).record, /f5;$/);
});

test("a player who leaves is told from one who drops, and may come back", options, async (t) => {
  const { greet, seatTwo } = await serve(t);
  const { black, white, code, identity } = await seatTwo();
  const whereabouts = async () => {
    const { friend, hasFriendLeft } = await white.state();
    return [friend, hasFriendLeft];
  };
  black.socket.close(leavingCode);
  assert.deepEqual(await whereabouts(), ["away", true]);
  const back = await greet({ type: "join", code }, identity);
  assert.deepEqual(await whereabouts(), ["present", false]);
  back.socket.close();
  assert.deepEqual(await whereabouts(), ["away", false]);
});

test("a rematch needs both players, and changes their colors", options, async (t) => {
  const { black, white, play } = await (await serve(t)).seatTwo();
  for (const [ply, name] of wipeOut.entries()) await play(name, ply);
  assert.match((await white.send(move("a1", 9)).refusal()).message, /over/);
  assert.match((await black.send({ type: "rematch" }).state()).record, /c5;$/);
  assert.deepEqual((await white.state()).rematch, ["black"]);
  const { color, record, rematch } = await white.send({ type: "rematch" }).state();
  assert.deepEqual([color, record.endsWith("automatic;"), rematch], ["black", true, []]);
});

test("a message past the size limit closes only its own connection", options, async (t) => {
  const { black, white } = await (await serve(t)).seatTwo();
  black.socket.send('{"type":"sync"}'.padEnd(1024));
  await black.state();
  black.socket.send('{"type":"sync"}'.padEnd(1025));
  assert.equal(await black.closed, 1009);
  assert.equal((await white.state()).friend, "away");
});

test("messages past the rate limit close the connection", options, async (t) => {
  const { greet } = await serve(t, { messageBurst: 5, messagesPerSecond: 0.001 });
  const client = await greet(newRoom);
  await client.state();
  for (let i = 0; i < 4; ++i) await client.send({ type: "sync" }).state();
  assert.equal((await client.send({ type: "sync" }).refusal()).cause, "rate");
  assert.equal(await client.closed, 1008);
});

test("rooms and connections are limited in number", options, async (t) => {
  const { url, greet, seatTwo } = await serve(t, { rooms: 1, connections: 3 });
  const { play } = await seatTwo();
  assert.equal((await (await greet(newRoom)).refusal()).cause, "full");
  await assert.rejects(Client.connect(url));
  await play("f5", 0);
});

test("an idle room closes, and makes way for another", options, async (t) => {
  const { greet } = await serve(t, { rooms: 1, idleMilliseconds: 200 });
  const host = await greet(newRoom);
  const { code } = await host.state();
  assert.equal((await host.refusal()).cause, "idle");
  assert.equal((await (await greet({ type: "join", code })).refusal()).cause, "unknown");
  await (await greet(newRoom)).state();
});

test("a connection that takes no seat, or answers no ping, is dropped", options, async (t) => {
  const { url } = await serve(t, { silenceMilliseconds: 700 });
  const [idle, mute] = [await Client.connect(url), await Client.connect(url, { autoPong: false })];
  await mute.send({ ...newRoom, ...newIdentity() }).state();
  assert.equal((await idle.refusal()).cause, "idle");
  assert.equal(await mute.closed, 1006);
});

test("a page from another server cannot connect", options, async (t) => {
  const [{ url }, other] = [await serve(t), await serve(t)];
  await assert.rejects(Client.connect(url, { origin: new URL(other.url).origin }), /403/);
  await Client.connect(url, { origin: new URL(url).origin });
});
