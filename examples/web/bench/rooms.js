// node bench/rooms.js SITE ROOMS
//
// Fills the rooms of a server in another process, then plays a whole game in each at once, as fast
// as it answers. Both players must hear of every move, and end with the game that was played.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Game } from "../package/node.js";
import { defaultLimits } from "../server/limits.js";
import { loadPackage } from "../server/server.js";
import { Client, newIdentity } from "../tests/support.js";

const site = process.argv[2];
const rooms = Number(process.argv[3]);
if (!Number.isInteger(rooms) || rooms < 1 || rooms > defaultLimits.rooms) {
  console.error(`the number of rooms must be from 1 to ${defaultLimits.rooms}`);
  process.exit(2);
}
await loadPackage(site);

/**
 * A random game, with the record that is due after each move. It is made before the clock starts.
 * @param {number} seed From 1.
 */
function script(seed) {
  const game = new Game();
  const moves = [];
  for (let random = seed, color = game.turn; color !== null; color = game.turn) {
    random = (random * 48_271) % 2_147_483_647;
    const { legal, history } = game;
    const square = legal[random % legal.length];
    game.play(square);
    const request = { type: "move", square, ply: history.length };
    moves.push({ color, request, record: game.save() });
  }
  return moves;
}

/** @param {string} url */
async function seatTwo(url) {
  const [black, white] = [await Client.connect(url), await Client.connect(url)];
  black.send({ type: "create", ...newIdentity(), size: 8, start: "fixed", color: "black" });
  white.send({ type: "join", ...newIdentity(), code: (await black.state()).code });
  await Promise.all([black.state(), white.state()]);
  return { black, white };
}

/**
 * Returns the milliseconds that each move took to reach both players.
 * @param {Awaited<ReturnType<typeof seatTwo>>} players
 * @param {ReturnType<typeof script>} moves
 */
async function play(players, moves) {
  const delays = [];
  for (const { color, request, record } of moves) {
    const sent = performance.now();
    players[color].send(request);
    const states = await Promise.all([players.black.state(), players.white.state()]);
    delays.push(performance.now() - sent);
    for (const state of states) assert.equal(state.record, record);
  }
  return delays;
}

const main = fileURLToPath(new URL("../server/main.js", import.meta.url));
const server = spawn(process.execPath, [main, "--site", site, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
server.on("exit", () => assert.fail("the server stopped"));
setTimeout(() => assert.fail("a move was lost: two minutes have passed"), 120_000);

const url = String(await once(server.stdout, "data")).replace(/^.*(http\S+)\s*$/s, "$1");
const games = [];
for (let room = 1; room <= rooms; ++room) {
  games.push({ players: await seatTwo(url), moves: script(room) });
}

const start = performance.now();
const delays = (await Promise.all(games.map(({ players, moves }) => play(players, moves)))).flat();
const seconds = (performance.now() - start) / 1000;

delays.sort((a, b) => a - b);
const percentile = (/** @type {number} */ share) =>
  delays[Math.floor(share * delays.length)].toFixed(1);
console.log(`${rooms} rooms at once: ${delays.length} moves, each heard by both players`);
console.log(`${seconds.toFixed(2)} s, ${Math.round(delays.length / seconds)} moves a second`);
console.log(`a move's delay: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms`);
process.exit(0);
