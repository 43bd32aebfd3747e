// Shows each scene, and tells of what is new in it by motion, sound and speech.

import { storageTrouble } from "../storage.js";
import { announce, showPanel, toast } from "./panel.js";
import { stepBetween } from "./step.js";
import { detail, headline, passNews, stepNews, storageWarnings } from "./wording.js";

/** @import { Scene } from "../matches/match.js" */
/** @import { BoardView } from "./board.js" */
/** @import { Sound } from "./sound.js" */

/** How long the computer lets a person look at a move, and at a pass, in milliseconds. */
const pauses = { move: 250, pass: 1400 };

export class Screen {
  /** @type {Scene | undefined} */
  scene;
  /** @type {ReturnType<typeof storageTrouble>} The last that the player was told of. */
  #trouble = null;
  #board;
  #sound;

  /**
   * @param {BoardView} board
   * @param {Sound} sound
   */
  constructor(board, sound) {
    this.#board = board;
    this.#sound = sound;
  }

  /** The next scene is of another game, and so no step from this one. */
  clear() {
    this.scene = undefined;
  }

  /**
   * Returns how many milliseconds a person needs to take it in.
   * @param {Scene} scene
   */
  show(scene) {
    const focused = document.activeElement;
    const pause = this.#change(scene);
    // An offer that was taken by keyboard has gone with its button.
    if (focused?.isConnected === false) this.#board.focus();
    const trouble = storageTrouble();
    if (trouble && trouble !== this.#trouble) this.tell(storageWarnings[trouble]);
    this.#trouble = trouble;
    return pause;
  }

  /** @param {Scene} scene */
  #change(scene) {
    const before = this.scene;
    this.scene = scene;
    this.#board.show(scene);
    showPanel(scene);

    const step = stepBetween(before?.position, scene.position);
    if (!step) {
      if (before?.position.history.length !== scene.position.history.length) toast("");
      const status = `${headline(scene)}. ${detail(scene)}`;
      if (!before || status !== `${headline(before)}. ${detail(before)}`) announce(status);
      return pauses.move;
    }
    const passed = passNews(scene);
    announce([stepNews(scene, step), passed, `${headline(scene)}.`].filter(Boolean).join(" "));
    toast(scene.position.turn === null ? headline(scene) : passed);
    this.#sound.play(step);
    return this.#board.animate(step) + (passed ? pauses.pass : pauses.move);
  }

  /**
   * Something that is no part of a game.
   * @param {string} text
   */
  tell(text) {
    announce(text);
    toast(text);
  }

  /**
   * @param {number} square
   * @param {string} why
   */
  refuse(square, why) {
    this.#board.markRefused(square);
    this.tell(why);
  }
}
