// The list of kept games, from which any can be taken up again, or deleted.

import { isBlank, readKept } from "../games/records.js";
import { discard, keep, keptGames, standsForRoom } from "../games/shelf.js";
import { storageTrouble } from "../storage.js";
import { create, element, onPress, say } from "./dom.js";
import { capitalized, gameInWords, opponentName, storageWarnings } from "./wording.js";

/** @import { KeptGame } from "../games/shelf.js" */
/** @import { Game } from "../package/index.js" */
/** @typedef {ReturnType<typeof keptGames>} Twins The same game, kept once or more. */

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** A browser holds thousands of games, and reading them all would take seconds. */
const rowsAtOnce = 50;

/** @param {KeptGame} kept */
function playersInWords(kept) {
  const { mode, color } = kept.settings;
  if (mode === "screen") return "Two players";
  const rival = mode === "room" ? "a friend" : opponentName(kept.settings);
  return `${standsForRoom(kept) ? "Room · " : ""}${capitalized(color)} against ${rival}`;
}

export class GamesDialog {
  #dialog = element("games", HTMLDialogElement);
  #list = element("kept-games");
  /** @type {Twins[]} */
  #unlisted = [];
  #resume;

  /** @param {(game: KeptGame) => void} resume */
  constructor(resume) {
    this.#resume = resume;
    onPress("close-games", () => this.#dialog.close());
    onPress("more-games", () => this.#listMore()[0]?.querySelector("button")?.focus());
  }

  /**
   * The game on the board is left out, unless another tab has played on from it.
   * @param {Pick<KeptGame, "id" | "record">} shown
   */
  open(shown) {
    /** @type {Map<string, Twins>} */
    const rows = new Map();
    for (const kept of keptGames()) {
      const { id, record, source } = kept;
      if (id === shown.id && record === shown.record) continue;
      const key = standsForRoom(kept) ? id : [playersInWords(kept), record, source].join();
      rows.set(key, [...(rows.get(key) ?? []), kept]);
    }
    this.#unlisted = [...rows.values()];
    this.#list.replaceChildren();
    this.#listMore();
    this.#explain();
    this.#dialog.showModal();
  }

  #listMore() {
    const items = this.#unlisted.splice(0, rowsAtOnce).flatMap((twins) => {
      const game = readKept(twins[0]);
      return game && (standsForRoom(twins[0]) || !isBlank(game)) ? this.#item(twins, game) : [];
    });
    this.#list.append(...items);
    element("more-games").hidden = this.#unlisted.length === 0;
    return items;
  }

  #explain() {
    const trouble = storageTrouble();
    const usual = this.#list.hasChildNodes()
      ? "This browser keeps your games until you delete them. Choose one to go on with it."
      : "When another game takes the board, the last one is kept here.";
    say("games-note", trouble ? storageWarnings[trouble] : usual, trouble !== null);
  }

  /**
   * @param {Twins} twins
   * @param {Game} game
   */
  #item(twins, game) {
    const [kept] = twins;
    const choice = create(
      "button",
      { type: "button", class: "choice" },
      create("b", {}, playersInWords(kept)),
      create("small", {}, dates.format(Math.min(Math.abs(kept.time), Date.now()))),
      create("span", {}, gameInWords(game)),
    );
    choice.addEventListener("click", () => {
      this.#dialog.close();
      this.#resume(kept);
    });
    // The row stays until the dialog closes, so that a slip of the finger can be taken back.
    const deletion = create("button", { type: "button", class: "deletion" }, "Delete");
    deletion.addEventListener("click", () => {
      const isDeleted = choice.toggleAttribute("disabled");
      for (const twin of twins) {
        if (isDeleted) discard(twin.id);
        else keep(twin, twin.time);
      }
      deletion.textContent = isDeleted ? "Restore" : "Delete";
      this.#explain();
    });
    return create("li", {}, choice, deletion);
  }
}
