// Pasting a game in, and choosing who plays on from it.

import { readPasted } from "../games/records.js";
import { lastGame, newGame } from "../games/shelf.js";
import { ReversiError } from "../package/index.js";
import { element, onPress, say } from "./dom.js";
import { gameInWords, sentence } from "./wording.js";

/** @import { KeptGame } from "../games/shelf.js" */

export class LoadDialog {
  #dialog = element("load", HTMLDialogElement);
  #form = element("load-form", HTMLFormElement);
  #text = element("load-text", HTMLTextAreaElement);
  #play;

  /** @param {(game: KeptGame, news: string) => void} play */
  constructor(play) {
    this.#play = play;
    onPress("cancel-load", () => this.#dialog.close());
    this.#form.addEventListener("input", () => this.#prompt());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      try {
        this.#load();
      } catch (error) {
        if (!(error instanceof ReversiError)) throw error;
        say("load-note", sentence(error.message), true);
      }
    });
  }

  /** @param {string} text By default, what was left in the dialog. */
  open(text = this.#text.value) {
    this.#text.value = text;
    this.#choice("side").value = lastGame().settings.mode === "screen" ? "both" : "mover";
    this.#prompt();
    this.#dialog.showModal();
    this.#text.focus({ preventScroll: true });
    this.#text.select();
  }

  #prompt() {
    say("load-note", "Moves, a board string, GGF, PGN or SGF.");
  }

  /** @param {string} name */
  #choice(name) {
    return /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));
  }

  #load() {
    const size = Number(this.#choice("board").value);
    const source = this.#text.value;
    const game = readPasted(source, size);
    const choice = this.#choice("side").value;
    // Nobody moves next in a finished game, so the page cannot know who "you" were.
    const side = choice === "mover" ? (game.turn ?? "both") : choice;
    const settings = { ...lastGame().settings };
    settings.mode = side === "both" ? "screen" : "computer";
    if (side === "black" || side === "white") settings.color = side;
    this.#dialog.close();
    this.#form.reset();
    this.#play(newGame(settings, game.save(), source), `Loaded: ${gameInWords(game)}.`);
  }
}
