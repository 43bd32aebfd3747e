// The list of kept games, from which any can be taken up again.

import { isBlank, readKept } from "../games/records.js";
import { keptGames, shelfCapacity } from "../games/shelf.js";
import { isAllStored } from "../storage.js";
import { create, element, onPress, say } from "./dom.js";
import { capitalized, gameInWords, opponentName, unstoredWarning } from "./wording.js";

/** @import { KeptGame, Settings } from "../games/shelf.js" */
/** @import { Position } from "../package/index.js" */

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @param {Settings} settings */
function playersInWords(settings) {
  const { mode, color } = settings;
  if (mode === "screen") return "Two players";
  return `${capitalized(color)} against ${mode === "room" ? "a friend" : opponentName(settings)}`;
}

export class GamesDialog {
  #dialog = element("games", HTMLDialogElement);
  #resume;

  /** @param {(game: KeptGame, position: Position) => void} resume */
  constructor(resume) {
    this.#resume = resume;
    onPress("close-games", () => this.#dialog.close());
  }

  /**
   * The game on the board is left out, unless another tab has played on from it.
   * @param {Pick<KeptGame, "id" | "record">} shown
   */
  open(shown) {
    /** @type {Map<string, HTMLElement>} By players and record, so that twins are listed once. */
    const items = new Map();
    for (const game of keptGames()) {
      const isShown = game.id === shown.id && game.record === shown.record;
      const read = isShown ? null : readKept(game);
      if (!read || (isBlank(read.position) && game.settings.mode !== "room")) continue;
      const key = playersInWords(game.settings) + read.record;
      if (!items.has(key)) items.set(key, this.#item(game, read.position));
    }
    element("kept-games").replaceChildren(...items.values());
    const usual =
      items.size === 0
        ? "When another game takes the board, the last one is kept here."
        : `This browser keeps your last ${shelfCapacity} games. Choose one to go on with it.`;
    say("games-note", isAllStored() ? usual : unstoredWarning, !isAllStored());
    this.#dialog.showModal();
  }

  /**
   * @param {KeptGame & {time: number}} game
   * @param {Position} position
   */
  #item(game, position) {
    const button = create(
      "button",
      { type: "button" },
      create("b", {}, playersInWords(game.settings)),
      create("small", {}, dates.format(Math.min(Math.abs(game.time), Date.now()))),
      create("span", {}, gameInWords(position)),
    );
    button.addEventListener("click", () => {
      this.#dialog.close();
      this.#resume(game, position);
    });
    return create("li", {}, button);
  }
}
