// The page, in the browser that `check` names. The suites share it, since it is slow to start.

import { describe } from "node:test";
import { useBrowser } from "./browser/browser.js";
import { testCoach } from "./browser/coach.js";
import { testGames } from "./browser/games.js";
import { testOpponent } from "./browser/opponent.js";
import { testPhones } from "./browser/phones.js";
import { testPlay } from "./browser/play.js";
import { testRecords } from "./browser/records.js";
import { testRooms } from "./browser/rooms.js";
import { testVariants } from "./browser/variants.js";

describe(`the page in ${process.env.REVERSI_BROWSER}`, () => {
  const open = useBrowser();
  const suites = [testPlay, testOpponent, testCoach, testRecords, testGames, testRooms, testPhones];
  for (const addTests of [...suites, testVariants]) addTests(open);
});
