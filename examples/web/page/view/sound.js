// The click of discs, synthesized, so that there is no file to load.

import { timing } from "./board.js";

/** @import { Step } from "./step.js" */

export class Sound {
  isOn = true;
  /** @type {AudioContext | undefined} */
  #context;

  /** Some browsers let sound begin only within a tap or a key press. Call this from those. */
  wake() {
    if (!this.isOn) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /**
   * A knock for the new disc, and a tick for each ring of the ripple as it lands.
   * @param {Step} step
   */
  play({ flipped }) {
    if (!this.isOn || !this.#context) return;
    this.#tap(this.#context, timing.drop / 2, 260, 0.3);
    for (const ring of new Set(flipped.map((flip) => flip.ring))) {
      this.#tap(this.#context, timing.ring * ring + 0.7 * timing.flip, 560 + 70 * ring, 0.11);
    }
  }

  /**
   * @param {AudioContext} context
   * @param {number} delay In milliseconds.
   * @param {number} pitch In hertz.
   * @param {number} volume
   */
  #tap(context, delay, pitch, volume) {
    const start = context.currentTime + delay / 1000;
    const end = start + 0.08;
    const tone = new OscillatorNode(context, { type: "triangle" });
    const level = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(2 * pitch, start);
    tone.frequency.exponentialRampToValueAtTime(pitch, start + 0.02);
    level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
