// Loads the module, and joins the controls to the current match.

import { lastGame, newGame, standsForRoom } from "./games/shelf.js";
import * as address from "./matches/address.js";
import { coach } from "./matches/computer.js";
import { LocalMatch } from "./matches/local-match.js";
import { PuzzleMatch, puzzleFor } from "./matches/puzzle-match.js";
import { RoomMatch } from "./matches/room-match.js";
import { Game, load, moveName } from "./package/index.js";
import { recall, remember } from "./storage.js";
import { BoardView } from "./view/board.js";
import { copy, create, element, onPress } from "./view/dom.js";
import { GamesDialog } from "./view/games-dialog.js";
import { LoadDialog } from "./view/load-dialog.js";
import { RecordDialog } from "./view/record-dialog.js";
import { ignoreRepeats } from "./view/repeats.js";
import { ReviewView } from "./view/review.js";
import { Screen } from "./view/screen.js";
import { SetupDialog } from "./view/setup-dialog.js";
import { Sound } from "./view/sound.js";
import { headline } from "./view/wording.js";

/** @import { KeptGame, Settings } from "./games/shelf.js" */
/** @import { Match, Page } from "./matches/match.js" */
/** @import { Color, Position } from "./package/index.js" */

try {
  await load();
} catch (error) {
  element("headline").textContent = "The game could not load";
  element("detail").textContent = String(error);
  const retryButton = create("button", {}, "Try again");
  retryButton.addEventListener("click", () => location.reload());
  element("offers").append(retryButton);
  element("offers").hidden = false;
  throw error;
}

/** @type {Set<string>} */
const variantsSeen = new Set();

/**
 * The board does not wait for the computer. Once that has come, all that the page offers on this
 * board needs no network, but for a variant's puzzles. If it does not come, its first use tries
 * again.
 * @param {Position} position
 */
function fetchComputer(position) {
  const { variant, size } = position;
  if (variantsSeen.has(variant)) return;
  variantsSeen.add(variant);
  // Puzzles need the weights of 8x8. A variant has no other use for them.
  const isPlain = size % 2 === 0 && variant === `${size}x${size}`;
  Promise.all([coach.prepare(position), isPlain && coach.prepare(8)]).then(
    () => element("game").classList.add(`prepared-${size}`),
    () => variantsSeen.delete(variant),
  );
}

const sound = new Sound();
const board = new BoardView(choose);
const screen = new Screen(board, sound);
const review = new ReviewView(screen, retry);
const setupDialog = new SetupDialog(begin, (settings) => pose(puzzleFor(settings)));
const gamesDialog = new GamesDialog(resume);
const loadDialog = new LoadDialog(playHere);
const recordDialog = new RecordDialog(
  (format) => match.save(format),
  (text) => loadDialog.open(text),
);

/** @type {Page} */
const page = {
  playHere,
  playAside: (game) => switchTo(() => new LocalMatch(page, game, { isAside: true })),
  pose,
  show(scene) {
    fetchComputer(scene.position);
    // Later, since a match shows its first scene before it is the current one.
    queueMicrotask(() => recordDialog.refresh());
    return review.covers(scene) ? 0 : screen.show(scene);
  },
};
let match = matchInAddress();

/** @returns {Match} */
function matchInAddress() {
  const code = address.roomInAddress();
  const puzzle = address.puzzleInAddress();
  if (code) return new RoomMatch(page, code);
  return puzzle ? new PuzzleMatch(page, puzzle) : new LocalMatch(page, lastGame());
}

/**
 * The only way that one game takes another's place.
 * @param {() => Match} next
 */
function switchTo(next) {
  match.end();
  review.end();
  screen.clear();
  match = next();
  board.focus();
}

/** @param {KeptGame} game */
function playHere(game, news = "") {
  address.putRoomInAddress(null);
  switchTo(() => new LocalMatch(page, game, { news }));
}

/** @param {string | Settings} room The code of one to join, or the settings for a new one. */
function playInRoom(room) {
  address.putRoomInAddress(typeof room === "string" ? room : null);
  switchTo(() => new RoomMatch(page, room));
}

/** @param {address.PuzzleName} puzzle */
function pose(puzzle) {
  address.putPuzzleInAddress(puzzle);
  switchTo(() => new PuzzleMatch(page, puzzle));
}

/**
 * Plays on from a position of the reviewed game, which stays on the shelf.
 * @param {string} record
 * @param {Color | null} color The side to play against the computer, or null for both.
 * @param {string} news
 */
function retry(record, color, news) {
  const settings = match.settings ?? lastGame().settings;
  const mode = color ? "computer" : "screen";
  playHere(newGame({ ...settings, mode, color: color ?? settings.color }, record), news);
}

/** @param {Settings} settings */
function begin(settings) {
  if (settings.mode === "room") playInRoom(settings);
  else playHere(newGame(settings));
}

/** @param {KeptGame} game */
function resume(game) {
  if (game.settings.mode !== "room") playHere(game);
  else if (standsForRoom(game)) playInRoom(game.id);
  else playHere(newGame({ ...game.settings, mode: "screen" }, game.record));
}

/** @param {number} square */
function choose(square) {
  const { scene } = screen;
  if (!scene) return;
  const { legal, size } = scene.position;
  if (!scene.canPlay) screen.tell(`${headline(scene)}.`);
  else if (legal.includes(square)) match.play(square);
  else screen.refuse(square, `${moveName(square, size)} is not a legal move.`);
}

/**
 * A switch that is on at first, and is remembered.
 * @param {string} id
 * @param {(isOn: boolean) => void} apply
 */
function addSwitch(id, apply) {
  let isOn = recall(id) !== "off";
  const refresh = () => {
    element(id).setAttribute("aria-pressed", String(isOn));
    apply(isOn);
  };
  refresh();
  onPress(id, () => {
    isOn = !isOn;
    remember(id, isOn ? "on" : "off");
    refresh();
  });
}

ignoreRepeats();
addSwitch("dots", (isOn) => board.showDots(isOn));
addSwitch("sound", (isOn) => (sound.isOn = isOn));
onPress("undo", () => match.undo?.());
onPress("redo", () => match.redo?.());
onPress("hint", () => match.hint?.());
onPress("open-record", () => recordDialog.open());
onPress("open-games", () => gamesDialog.open({ id: match.id, record: match.save("saved") }));
onPress("new-game", () => setupDialog.open(lastGame().settings));
onPress("create-room", () => setupDialog.open({ ...lastGame().settings, mode: "room" }));
onPress("again", () => {
  match.playAgain?.();
  board.focus();
});
onPress("open-review", () => review.open(Game.parse(match.save("saved"))));
onPress("exit", () => playHere(lastGame()));
onPress("copy-link", async () => {
  const isCopied = await copy(element("link", HTMLInputElement));
  screen.tell(isCopied ? "Link copied." : "The link is selected, ready to copy.");
});
addEventListener("hashchange", () => switchTo(matchInAddress));
for (const type of ["click", "keydown"]) addEventListener(type, () => sound.wake(), true);
