// Choosing the next game.

import { levelStrengths } from "../matches/computer.js";
import { element, onPress } from "./dom.js";

/** @import { Settings } from "../games/shelf.js" */

export class SetupDialog {
  #dialog = element("setup", HTMLDialogElement);
  #form = element("setup-form", HTMLFormElement);
  #radios = [...this.#form.querySelectorAll("input")].filter(({ type }) => type === "radio");
  #slider = element("strength", HTMLInputElement);

  /**
   * @param {(settings: Settings) => void} begin
   * @param {(settings: Settings) => void} pose Begins a puzzle instead.
   */
  constructor(begin, pose) {
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#slider) this.#checkLevel(null);
      this.#refresh();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.close();
      begin(this.#read());
    });
    onPress("open-puzzle", () => {
      this.#dialog.close();
      pose(this.#read());
    });
    onPress("cancel-setup", () => this.#dialog.close());
  }

  /** @param {Settings} settings */
  open(settings) {
    /** @type {Record<string, unknown>} */
    const shown = { ...settings };
    // One row chooses a size or a shape.
    if (settings.shape !== "square") shown.size = settings.shape;
    for (const radio of this.#radios) radio.checked = radio.value === String(shown[radio.name]);
    this.#checkLevel(settings.strength === null ? settings.level : null);
    this.#slider.value = String(settings.strength);
    this.#refresh();
    this.#dialog.showModal();
    element("begin").focus({ preventScroll: true });
  }

  /** @param {Settings["level"] | null} level Null leaves the choice to the slider. */
  #checkLevel(level) {
    for (const radio of this.#radios) {
      if (radio.name === "level") radio.checked = radio.value === level;
    }
  }

  #read() {
    const radios = this.#radios.filter((radio) => radio.checked);
    const chosen = Object.fromEntries(radios.map(({ name, value }) => [name, value]));
    const size = Number(chosen.size);
    const board = size ? { size, shape: "square" } : { size: 8, shape: chosen.size };
    const strength = chosen.level ? null : this.#slider.valueAsNumber;
    return /** @type {Settings} */ ({ level: "medium", ...chosen, ...board, strength });
  }

  #refresh() {
    const { mode, level, strength } = this.#read();
    this.#slider.value = String(strength ?? levelStrengths[level]);
    element("strength-shown").textContent = this.#slider.value;
    element("level-choice", HTMLFieldSetElement).disabled = mode !== "computer";
    element("strength-choice", HTMLFieldSetElement).disabled = mode !== "computer";
    element("color-choice", HTMLFieldSetElement).disabled = mode === "screen";
    element("begin").textContent = mode === "room" ? "Create room" : "Start";
  }
}
