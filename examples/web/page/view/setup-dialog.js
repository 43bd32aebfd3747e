// Choosing the next game.

import { element, onPress } from "./dom.js";

/** @import { Settings } from "../games/shelf.js" */

export class SetupDialog {
  #dialog = element("setup", HTMLDialogElement);
  #form = element("setup-form", HTMLFormElement);

  /** @param {(settings: Settings) => void} begin */
  constructor(begin) {
    this.#form.addEventListener("change", () => this.#refresh());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.close();
      begin(this.#read());
    });
    onPress("cancel-setup", () => this.#dialog.close());
  }

  /** @param {Settings} settings */
  open(settings) {
    for (const radio of this.#form.querySelectorAll("input")) {
      radio.checked = radio.value === String(settings[/** @type {keyof Settings} */ (radio.name)]);
    }
    this.#refresh();
    this.#dialog.showModal();
    element("begin").focus({ preventScroll: true });
  }

  #read() {
    const radios = [...this.#form.querySelectorAll("input")].filter((radio) => radio.checked);
    const chosen = Object.fromEntries(radios.map(({ name, value }) => [name, value]));
    return /** @type {Settings} */ ({ ...chosen, size: Number(chosen.size) });
  }

  #refresh() {
    const { mode } = this.#read();
    element("level-choice", HTMLFieldSetElement).disabled = mode !== "computer";
    element("color-choice", HTMLFieldSetElement).disabled = mode === "screen";
    element("begin").textContent = mode === "room" ? "Create room" : "Start";
  }
}
