// A program of 1.0.0, which takes page/wasm and the site's reversi.wasm, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../page/wasm/engine.js";
import { Game } from "../page/wasm/game.js";
import { Library, ReversiError } from "../page/wasm/library.js";
import * as reversi from "../package/node.js";
import { startServer } from "../server/server.js";
import { site } from "./support.js";

test("the wrapper of 1.0.0 plays from the site's module, as the package does", async (t) => {
  const { url, close } = await startServer({ site });
  t.after(close);
  for (const name of ["library", "game", "engine"]) {
    assert.match(await (await fetch(`${url}wasm/${name}.js`)).text(), /export class/);
  }
  const module = await (await fetch(`${url}reversi.wasm`)).arrayBuffer();
  const library = await Library.create(await WebAssembly.compile(module));

  for (const size of [6, 8, 10]) {
    const game = new Game(library, size);
    const engine = new Engine(library, { level: "hard", seed: 7 });
    const twin = new reversi.Engine({ level: "hard", seed: 7 });
    for (let ply = 0; ply < 6; ++ply) {
      const found = engine.search(game, { nodes: 2000 });
      const expected = await twin.search(reversi.Game.parse(game.save()), { nodes: 2000 });
      assert.deepEqual([found.square, found.discs], [expected.square, expected.discs]);
      game.play(found.square);
    }
    assert.equal(engine.analyze(game, { depth: 2 }).length, game.legal.length);
    assert.throws(() => game.play(game.history[0]), ReversiError);
    engine.destroy();
    game.destroy();
  }
});
