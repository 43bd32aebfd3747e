// A user's program, for Node and for a page. It is type-checked against the installed package.

import { Engine, Game, load, readRecords, writeRecord } from "reversi";

export async function play() {
  await load();
  const signal = AbortSignal.timeout(300);
  const aborted = await new Engine().search(new Game(), { depth: 60, signal }).catch((e) => e.name);

  const game = new Game({ size: 6 });
  const players = { black: new Engine({ strength: 20 }), white: new Engine({ level: "hard" }) };
  while (game.turn) game.play((await players[game.turn].search(game)).square);

  const coach = new Engine({ book: true });
  const { isFromBook } = await coach.search(new Game());
  /** @type {import("reversi").Review} */
  const { moves } = await coach.review(game, { depth: 2 });
  const [{ black }] = readRecords(writeRecord({ game, black: "Zoë" }, "sgf"));
  return { aborted, record: game.save(), isFromBook, reviewed: moves.length > 0, black };
}

/** Never called: the types must refuse each of these. */
export function misuse() {
  // @ts-expect-error There is no such level.
  new Engine({ level: "brutal" });
  // @ts-expect-error A search gives a promise.
  return new Engine().search(new Game()).square;
}
