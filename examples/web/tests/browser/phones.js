// Small screens, and fingers and keys that press twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { beginnersGame, joinByLink, wipeOut } from "../support.js";

/** @import { Open } from "./browser.js" */
/** @import { Player } from "./player.js" */

const phones = [
  { width: 568, height: 300 },
  { width: 667, height: 331 },
  { width: 320, height: 568 },
];

/**
 * Checks that some elements are wholly on the screen, and that their text is within them.
 * @param {Player} player
 * @param {string} selector
 * @param {string} name For the screenshot, which is taken if REVERSI_SCREENSHOTS names a folder.
 */
async function assertFits({ page }, selector, name, screens = phones) {
  for (const phone of screens) {
    await page.setViewport(phone);
    const { count, misfits } = await page.evaluate((wanted) => {
      scrollTo(0, 0);
      const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
      const shown = [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility());
      const outside = shown.filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const isOnScreen = left >= 0 && top >= 0 && right <= clientWidth && bottom <= clientHeight;
        return !isOnScreen || each.scrollWidth > each.clientWidth + 1 || scrollWidth > clientWidth;
      });
      return { count: shown.length, misfits: outside.map((each) => each.id || each.textContent) };
    }, selector);
    const label = `${name}-${phone.width}x${phone.height}`;
    const { REVERSI_SCREENSHOTS: folder, REVERSI_BROWSER: browser } = process.env;
    if (folder) await page.screenshot({ path: `${folder}/${browser}-${label}.png` });
    assert.ok(count > 1, label);
    assert.deepEqual(misfits, [], label);
  }
}

/**
 * Checks that scrolling down brings the top and the bottom of some elements into plain view.
 * @param {Player} player
 * @param {string} selector
 * @param {typeof phones} screens
 */
async function assertReachable({ page }, selector, screens) {
  for (const phone of screens) {
    await page.setViewport(phone);
    const hidden = await page.$$eval(selector, (all) => {
      /** @type {(each: Element, block: "start" | "end") => boolean} */
      const isSeen = (each, block) => {
        each.scrollIntoView({ block });
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const y = block === "start" ? top + 3 : bottom - 3;
        const { clientWidth, scrollWidth } = document.documentElement;
        const isWhole = each.scrollHeight <= each.clientHeight + 1 && scrollWidth <= clientWidth;
        return isWhole && each.contains(document.elementFromPoint((left + right) / 2, y));
      };
      const unseen = all.filter((each) => !isSeen(each, "start") || !isSeen(each, "end"));
      return unseen.map((each) => each.id || each.textContent);
    });
    assert.deepEqual(hidden, [], `${phone.width}x${phone.height}`);
  }
}

/** @param {Open} open */
export function testPhones(open) {
  test("the board, the controls and every dialog fit a phone", async () => {
    const player = await open();
    await player.load("f5d6c3d3c4");
    await player.newGame("Same screen", "Octagon", "Fewest");
    await assertFits(player, "#frame, #status, main button", "variant");
    await player.newGame("Computer", "8×8", "Most");
    await assertFits(player, "#frame, #status, main button", "game");
    for (const buttons of [["New game"], ["Record"], ["Record", "Load a game"], ["Games"]]) {
      await player.press(...buttons);
      const name = String(buttons.at(-1)).toLowerCase().replaceAll(" ", "-");
      const parts = "dialog, dialog :is(h2, fieldset, label, input, button, textarea)";
      await assertFits(player, parts, name);
      await player.page.keyboard.press("Escape");
    }
    const link = await player.createRoom();
    await assertFits(player, "#frame, #status, #status button", "room");
    const friend = await joinByLink(link);
    await player.sees("headline", "Friend is thinking");
    friend.socket.close();
    await player.sees("headline", "offline");
    await assertFits(player, "#frame, #status, #status button", "offers");
  });

  test("the end of a game, its review and a puzzle fit a phone", async () => {
    const player = await open();
    await player.load(beginnersGame);
    await assertFits(player, "#frame, #status, #status button", "end");
    await player.press("Review");
    const screens = [{ width: 375, height: 667 }, ...phones];
    await player.sees("accuracy", "Accuracy");
    // Goes to the game's longest explanation.
    await player.page.$$eval("#mistakes button", (buttons) => {
      const lengths = buttons.map((button) => {
        button.click();
        return Number(document.getElementById("detail")?.textContent?.length);
      });
      buttons[lengths.indexOf(Math.max(...lengths))].click();
    });
    await player.sees("detail", /^([^.]+\. ){3,}Best was/);
    await assertFits(player, "#frame, #lead, #steps button, #status, #detail", "review", screens);
    // More text than all the reasons together have.
    await player.page.$eval("#detail", (each) => each.append(`${each.textContent}`.repeat(2)));
    await assertReachable(player, "#detail, #accuracy, #steps button, #mistakes button", screens);
    await player.press("Done", "New game", "Puzzle");
    await player.sees("headline", "to play and win");
    await assertFits(player, "#frame, #status, #status button", "puzzle");
    await assertFits(player, "#frame, #exit", "puzzle-exit", [{ width: 667, height: 375 }]);
  });

  test("on its side, a phone shows rows of the review's list", async () => {
    const player = await open();
    await player.load(beginnersGame);
    await player.press("Review");
    await player.sees("accuracy", "Accuracy");
    for (const [width, height] of [[568, 320], [667, 375], [740, 360], [844, 390]]) {
      await assertFits(player, "#frame, #status, #accuracy", "list", [{ width, height }]);
      const rows = await player.page.$eval("#mistakes", (list) => {
        const { top, bottom } = list.getBoundingClientRect();
        const row = list.children[0].clientHeight;
        return { all: (bottom - top) / row, seen: (Math.min(bottom, innerHeight) - top) / row };
      });
      assert.ok(rows.all >= 3 && rows.seen >= 2, `${width}x${height}: ${JSON.stringify(rows)}`);
    }
  });

  test("discs turn within their squares on an upright phone", async () => {
    const player = await open({
      viewport: { width: 390, height: 720 },
      prepare: () => {
        // The browser was started with reduced motion. Here each flip stops a third of the way.
        const [ask, animate] = [matchMedia, Element.prototype.animate];
        window.matchMedia = () => ask("not all");
        Element.prototype.animate = function (/** @type {Parameters<typeof animate>} */ ...given) {
          const animation = animate.apply(this, given);
          const { delay = 0, duration } = animation.effect?.getTiming() ?? {};
          animation.pause();
          animation.currentTime = delay + Number(duration) / 3;
          return animation;
        };
      },
    });
    await player.press("Show legal moves");
    await player.newGame("Same screen");
    for (const name of ["d3", "c3", "c4"]) {
      await player.play(name);
      const sizes = await player.page.$$eval(".disc", (discs) =>
        discs
          .filter((disc) => disc.getAnimations().length > 0)
          .map((disc) => {
            const { width, height } = disc.getBoundingClientRect();
            return Math.max(width, height) / Number(disc.parentElement?.clientWidth);
          }),
      );
      assert.ok(sizes.length > 1 && sizes.every((size) => size > 0.5 && size < 1.5), `${sizes}`);
    }
    await assertFits(player, "#frame, .disc", "flip", [{ width: 390, height: 720 }]);
  });

  test("a double tap or a held key does one thing", async () => {
    const player = await open({ viewport: phones[2] });
    await player.load(wipeOut.slice(0, 4).join(""), "Both");
    /**
     * Counts the clicks that get through. The two are made in one task, since a busy machine could
     * deliver the mouse's too far apart to be a double tap.
     * @param {string} id
     */
    const doubleTap = (id) =>
      player.page.evaluate((wanted) => {
        const box = document.getElementById(wanted)?.getBoundingClientRect() ?? new DOMRect();
        const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
        const options = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
        const taps = [0, 1].map(() => new MouseEvent("click", options));
        let heard = 0;
        document.addEventListener("click", () => ++heard);
        for (const tap of taps) document.elementFromPoint(clientX, clientY)?.dispatchEvent(tap);
        return heard;
      }, id);
    for (const [button, id] of [
      ["New game", "cancel-setup"],
      ["Record", "close-record"],
    ]) {
      await player.press(button);
      await player.rest();
      assert.equal(await doubleTap(id), 1, id);
      assert.equal(await player.count("dialog[open]"), 0);
      await player.rest();
    }
    assert.equal(await doubleTap("undo"), 2);
    await player.seesMoves(...wipeOut.slice(0, 2));
    await player.play(...wipeOut.slice(2));
    assert.equal(await doubleTap("again"), 1);
    await player.seesMoves();

    await player.rest();
    await player.play("f5");
    await player.page.focus("#new-game");
    for (let i = 0; i < 3; ++i) await player.page.keyboard.down("Enter");
    await player.page.keyboard.up("Enter");
    assert.deepEqual([await player.count("#setup[open]"), await player.moves()], [1, ["f5"]]);
  });
}
