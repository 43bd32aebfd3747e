// The page, in the browser that `check` names. The suites share it, since it is slow to start.

import { describe } from "node:test";
import { useBrowser } from "./browser/browser.js";
import { testGames } from "./browser/games.js";
import { testPhones } from "./browser/phones.js";
import { testPlay } from "./browser/play.js";
import { testRecords } from "./browser/records.js";
import { testRooms } from "./browser/rooms.js";

describe(`the page in ${process.env.REVERSI_BROWSER}`, () => {
  const open = useBrowser();
  for (const addTests of [testPlay, testRecords, testGames, testRooms, testPhones]) addTests(open);
});
