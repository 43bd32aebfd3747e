// Opens the page with nothing cached, on a slow line, and times the board and the first answer to a
// move. Given several sites, such as those of two commits, it opens them by turns.
//
//   node load.js SITE...

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { serveFiles } from "../server/files.js";
import { launchBrowser } from "../tests/browser/browser.js";

/** @import { AddressInfo } from "node:net" */

const line = { bytesPerMillisecond: 1250, roundTripMilliseconds: 40 };
const rounds = 3;

/**
 * The server slows itself, since a browser's own throttling leaves out its workers.
 * @param {string} site
 */
async function serveSlowly(site) {
  const serve = serveFiles(site);
  const state = { url: "", bytes: 0, times: /** @type {number[][]} */ ([]) };
  let freeAt = 0;
  const server = createServer((request, response) => {
    const end = response.end.bind(response);
    /** @param {Buffer} body */
    async function trickle(body = Buffer.alloc(0)) {
      state.bytes += body.length;
      await sleep(line.roundTripMilliseconds);
      for (let at = 0; at < body.length; at += 16_384) {
        const part = body.subarray(at, at + 16_384);
        // A little credit makes up for timers that fire late.
        freeAt = Math.max(freeAt, performance.now() - 5) + part.length / line.bytesPerMillisecond;
        await sleep(Math.max(freeAt - performance.now(), 0));
        response.write(part);
      }
      end();
    }
    serve(request, Object.assign(response, { end: trickle }));
  }).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  state.url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
  return state;
}

/** Runs in the page. Plays f5 as soon as it can, and gives the times of that and of the reply. */
async function playAtOnce() {
  const timeOf = async (/** @type {string} */ selector) => {
    while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 5));
    return performance.now();
  };
  const board = await timeOf(".legal");
  document.querySelectorAll(".square")[37].dispatchEvent(new Event("click"));
  const reply = await timeOf("#moves li + li");
  return { board, reply, moves: String(document.getElementById("moves")?.textContent) };
}

const sites = process.argv.slice(2);
const servers = await Promise.all(sites.map(serveSlowly));
const browser = await launchBrowser();
for (let round = 0; round < rounds; ++round) {
  for (const server of servers) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    server.bytes = 0;
    await page.goto(server.url, { waitUntil: "domcontentloaded" });
    const { board, reply, moves } = await page.evaluate(playAtOnce);
    assert.match(moves, /^f5(d6|f6|f4)$/);
    server.times.push([board, reply]);
    await profile.close();
  }
}
await browser.close();

console.log(`At ${line.bytesPerMillisecond / 125} Mbit/s, the median of ${rounds}:`);
for (const [i, { bytes, times }] of servers.entries()) {
  const [board, reply] = [0, 1].map((column) =>
    Math.round(times.map((row) => row[column]).sort((a, b) => a - b)[rounds >> 1]),
  );
  const sent = `${Math.round(bytes / 1000)} KB`;
  console.log(`${sites[i]}: the board at ${board} ms, the reply at ${reply} ms, ${sent} in all`);
}
