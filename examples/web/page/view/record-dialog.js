// Copying the game out, and pasting one in.

import { ReversiError } from "../wasm/library.js";
import { copy, element } from "./dom.js";
import { capitalized } from "./wording.js";

/** @import { Match } from "../matches/match.js" */
/** @import { Format } from "../wasm/game.js" */

export class RecordDialog {
  #dialog = element("record", HTMLDialogElement);
  #form = element("record-form", HTMLFormElement);
  #text = element("record-text", HTMLTextAreaElement);
  #match;

  /** @param {() => Match} match Gives the current one. */
  constructor(match) {
    this.#match = match;
    element("formats").addEventListener("change", () => this.#write());
    element("close-record").addEventListener("click", () => this.#dialog.close());
    element("copy-record").addEventListener("click", async () => {
      this.#say((await copy(this.#text)) ? "Copied." : "The text is selected, ready to copy.");
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#attempt(() => {
        this.#match().load?.(this.#text.value);
        this.#dialog.close();
      });
    });
  }

  open() {
    element("load-record").hidden = !this.#match().load;
    this.#write();
    this.#dialog.showModal();
    this.#text.focus();
    this.#text.select();
  }

  #write() {
    const match = this.#match();
    this.#say(match.load ? "To load another game, paste it here in any of these formats." : "");
    this.#text.value = "";
    const format = /** @type {Format} */ (new FormData(this.#form).get("format"));
    this.#attempt(() => (this.#text.value = match.save(format)));
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof ReversiError)) throw error;
      this.#say(`${capitalized(error.message)}.`, true);
    }
  }

  /** @param {string} text */
  #say(text, isError = false) {
    const note = element("record-note");
    note.textContent = text;
    note.classList.toggle("error", isError);
  }
}
