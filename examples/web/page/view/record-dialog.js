// Copying the game out.

import { ReversiError } from "../package/index.js";
import { allow, copy, element, onPress, say } from "./dom.js";
import { sentence } from "./wording.js";

/** @import { Format } from "../package/index.js" */

export class RecordDialog {
  #dialog = element("record", HTMLDialogElement);
  #form = element("record-form", HTMLFormElement);
  #text = element("record-text", HTMLTextAreaElement);
  #save;

  /**
   * @param {(format: Format) => string} save Writes the game on the board.
   * @param {(text?: string) => void} load Opens the dialog for pasting.
   */
  constructor(save, load) {
    this.#save = save;
    element("formats").addEventListener("change", () => this.refresh());
    onPress("close-record", () => this.#dialog.close());
    onPress("copy-record", async () => {
      const copied = this.#text.value;
      const words = (await copy(this.#text)) ? "Copied." : "The text is selected, ready to copy.";
      if (this.#text.value === copied) say("record-note", words);
    });
    const turnToLoading = (/** @type {string | undefined} */ text) => {
      this.#dialog.close();
      load(text);
    };
    onPress("open-load", () => turnToLoading(undefined));
    this.#dialog.addEventListener("paste", (event) => {
      event.preventDefault();
      turnToLoading(event.clipboardData?.getData("text"));
    });
  }

  open() {
    this.#text.value = "";
    this.#dialog.showModal();
    this.refresh();
    this.#text.focus({ preventScroll: true });
    this.#text.select();
  }

  /** Call this whenever the game may have changed. */
  refresh() {
    if (!this.#dialog.open) return;
    const format = /** @type {Format} */ (new FormData(this.#form).get("format"));
    try {
      const record = this.#save(format);
      if (record === this.#text.value) return;
      this.#text.value = record;
      say("record-note", "");
    } catch (error) {
      if (!(error instanceof ReversiError)) throw error;
      this.#text.value = "";
      say("record-note", sentence(error.message), true);
    }
    allow({ "copy-record": this.#text.value !== "" });
  }
}
