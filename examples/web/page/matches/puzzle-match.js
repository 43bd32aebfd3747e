// An endgame in which the player looks for the one move that wins.

import { rulesOf } from "../games/records.js";
import { lastGame, newGame } from "../games/shelf.js";
import { Game, moveName } from "../package/index.js";
import { answerInWords, capitalized, scoreInWords } from "../view/wording.js";
import { coach, failure, levelStrengths, randomSeed } from "./computer.js";
import { backToGame, stillScene } from "./match.js";

/** @import { Settings } from "../games/shelf.js" */
/** @import { Color, Format, Rating } from "../package/index.js" */
/** @import { PuzzleName } from "./address.js" */
/** @import { Match, Page, Scene } from "./match.js" */

/**
 * A new puzzle, of 4 to 10 empty squares as the opponent is weaker or stronger.
 * @param {Settings} settings
 * @returns {PuzzleName}
 */
export function puzzleFor(settings) {
  const { level, strength } = settings;
  const empties = 4 + Math.floor((strength ?? levelStrengths[level]) / 16);
  return { ...rulesOf(settings), empties, seed: randomSeed() };
}

/** @implements {Match} */
export class PuzzleMatch {
  /** A puzzle is not kept: its address gives it back. */
  id = "";
  #page;
  #name;
  #game;
  /** @type {Color | null} Null until the puzzle has been found. */
  #you = null;
  /** @type {Rating[]} Exact, with the one that wins first. */
  #ratings = [];
  /** @type {Map<number, number>} The best answer to each move that leaves the opponent one. */
  #replies = new Map();
  #task = new AbortController();

  /**
   * @param {Page} page
   * @param {PuzzleName} name
   */
  constructor(page, name) {
    this.#page = page;
    this.#name = name;
    this.#game = new Game({ ...rulesOf(name), start: "open" });
    this.#find();
  }

  /** @param {number} square */
  play(square) {
    this.#game.play(square);
    const rating = this.#ratings.find((each) => each.square === square);
    const note = rating && `${moveName(square, this.#name.size)} is ${scoreInWords(rating)}.`;
    if (rating === this.#ratings[0]) {
      const playOut = { label: "Play it out", accept: () => this.#playOut() };
      const offers = this.#game.turn ? [playOut, this.#nextPuzzle()] : [this.#nextPuzzle()];
      this.#present({ interruption: "Solved", note, offers, canUndo: true });
    } else {
      const offers = [
        { label: "Try again", accept: () => this.undo() },
        { label: "Show the answer", accept: () => this.hint() },
      ];
      const reply = this.#replies.get(square);
      this.#present({
        interruption: "That does not win",
        note: reply === undefined ? note : `${note} ${answerInWords(reply, this.#name.size)}`,
        reply: reply ?? null,
        offers,
        canUndo: true,
      });
    }
  }

  undo() {
    this.#pose({ note: "Exactly one move wins.", canHint: true });
  }

  hint() {
    this.#pose({ hints: this.#ratings });
  }

  /** @param {Format} format */
  save(format) {
    return this.#game.save(format);
  }

  end() {
    this.#task.abort();
  }

  async #find() {
    const { signal } = this.#task;
    const note = `An ending with ${this.#name.empties} empty squares.`;
    this.#present({ interruption: "Finding a puzzle", note, isBusy: true });
    try {
      const { game } = await coach.puzzle({ ...this.#name, signal });
      this.#ratings = await coach.analyze(game, { signal });
      for (const square of game.legal) {
        const after = game.copy();
        after.play(square);
        if (after.turn === null || after.turn === game.turn) continue;
        this.#replies.set(square, (await coach.analyze(after, { signal }))[0].square);
      }
      this.#game = game;
      this.#you = game.turn;
      this.undo();
    } catch (error) {
      if (!signal.aborted) this.#present(failure(error, () => this.#find()));
    }
  }

  /** @param {Partial<Scene>} particulars */
  #pose(particulars) {
    this.#game.undo();
    this.#present({
      interruption: `${capitalized(String(this.#you))} to play and win`,
      offers: [this.#nextPuzzle()],
      canPlay: true,
      ...particulars,
    });
  }

  #nextPuzzle() {
    const accept = () => this.#page.pose({ ...this.#name, seed: randomSeed() });
    return { label: "Next puzzle", accept };
  }

  #playOut() {
    const color = this.#you ?? "black";
    // A weaker defense would not test the solution.
    const defender = /** @type {const} */ ({ mode: "computer", level: "expert", strength: null });
    const settings = { ...lastGame().settings, ...defender, color };
    this.#page.playAside(newGame(settings, this.#game.save()));
  }

  /** @param {Partial<Scene>} particulars */
  #present(particulars) {
    const usual = { title: "Puzzle", you: this.#you, rival: "Opponent", exit: backToGame };
    this.#page.show({ ...stillScene(this.#game.position()), ...usual, ...particulars });
  }
}
