// Loads the module, and joins the controls to the current match.

import { LocalMatch } from "./matches/local-match.js";
import { recallGame } from "./matches/match.js";
import { putRoomInAddress, roomInAddress, RoomMatch } from "./matches/room-match.js";
import { Thinker } from "./matches/thinker.js";
import { recall, remember } from "./storage.js";
import { BoardView } from "./view/board.js";
import { copy, element } from "./view/dom.js";
import { announce } from "./view/panel.js";
import { RecordDialog } from "./view/record-dialog.js";
import { Screen } from "./view/screen.js";
import { SetupDialog } from "./view/setup-dialog.js";
import { Sound } from "./view/sound.js";
import { headline, moveName } from "./view/wording.js";
import { Library } from "./wasm/library.js";

/** @import { Match, Scene, Settings } from "./matches/match.js" */

async function loadModule() {
  try {
    const response = await fetch("reversi.wasm");
    if (!response.ok) throw new Error(`reversi.wasm: HTTP status ${response.status}`);
    // Not compileStreaming, which fails on a host that does not know the file's type.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    element("headline").textContent = "The game could not load";
    element("detail").textContent = String(error);
    throw error;
  }
}

const module = await loadModule();
const sound = new Sound();
const board = new BoardView(choose);
const screen = new Screen(board, sound);
const page = {
  library: await Library.create(module),
  thinker: new Thinker(module),
  show: (/** @type {Scene} */ scene) => screen.show(scene),
  quit(/** @type {string} */ why) {
    switchTo(lastLocalMatch);
    screen.tell(why);
  },
};
let match = matchInAddress();

/** @returns {Match} */
function lastLocalMatch() {
  const { settings, record } = recallGame();
  return new LocalMatch(page, settings, record);
}

/** @returns {Match} */
function matchInAddress() {
  const code = roomInAddress();
  return code ? new RoomMatch(page, code) : lastLocalMatch();
}

/** @param {() => Match} next */
function switchTo(next) {
  match.end();
  match = next();
}

/** @param {Settings} settings */
function begin(settings) {
  putRoomInAddress(null);
  switchTo(() => new (settings.mode === "room" ? RoomMatch : LocalMatch)(page, settings));
  board.focus();
}

/** @param {number} square */
function choose(square) {
  const { scene } = screen;
  if (!scene) return;
  if (!scene.canPlay) announce(`${headline(scene)}.`);
  else if (scene.position.legal.includes(square)) match.play(square);
  else announce(`${moveName(square, scene.position.size)} is not a legal move.`);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onPress(id, action) {
  const button = element(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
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

const setupDialog = new SetupDialog(begin);
const recordDialog = new RecordDialog(() => match);

addSwitch("dots", (isOn) => board.showDots(isOn));
addSwitch("sound", (isOn) => (sound.isOn = isOn));
onPress("undo", () => match.undo?.());
onPress("hint", () => match.hint?.());
onPress("open-record", () => recordDialog.open());
onPress("new-game", () => setupDialog.open(recallGame().settings));
onPress("create-room", () => setupDialog.open({ ...recallGame().settings, mode: "room" }));
onPress("again", () => {
  match.playAgain();
  board.focus();
});
onPress("leave-room", () => {
  putRoomInAddress(null);
  switchTo(lastLocalMatch);
  board.focus();
});
onPress("copy-link", async () => {
  const isCopied = await copy(element("link", HTMLInputElement));
  screen.tell(isCopied ? "Link copied." : "The link is selected, ready to copy.");
});
addEventListener("hashchange", () => switchTo(matchInAddress));
for (const type of ["click", "keydown"]) addEventListener(type, () => sound.wake(), true);
