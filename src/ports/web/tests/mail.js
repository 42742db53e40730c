// A game by mail between two browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { DESKTOP, inProfile } from "./browser.js";
import { TITLE, reachOrders, recruit } from "./game.js";

/** @typedef {import("./browser.js").Tab} Tab */

/** @param {Tab} tab @param {string} password */
async function choosePassword(tab, password) {
  await tab.sees(/New password\?/);
  await tab.presses(...password, "Enter", ...password, "Enter");
}

/** Ends the orders, and returns the letter that is then downloaded. @param {Tab} tab */
async function send(tab) {
  await reachOrders(tab);
  const coming = tab.page.waitForEvent("download");
  await tab.presses("x");
  await tab.reads();
  await tab.presses("q");
  const download = await coming;
  const name = download.suggestedFilename();
  await tab.sees(new RegExp(`Send ${name} to`));
  return { name, bytes: readFileSync(await download.path()) };
}

export function testMail() {
  it("downloads each letter, and opens one that is dropped or picked", () =>
    inProfile(DESKTOP, async (open) => {
      const anne = await open("/MAIL /PLAYER:Anne /PLAYER:Bo /SEED:1985 /LORDS:3 /FAST");
      await choosePassword(anne, "rose");
      await recruit(anne);
      const first = await send(anne);
      assert.match(first.name, /^BO-\d{4}\.FSM$/);

      await inProfile(DESKTOP, async (open) => {
        const bo = await open();
        await bo.sees(TITLE);
        await bo.drops("cut.fsm", first.bytes.subarray(0, 500));
        await bo.sees(/CUT\.FSM: it is cut short/);
        await bo.drops(first.name.replace(".FSM", " (1).fsm"), first.bytes);
        await choosePassword(bo, "lion");
        const second = await send(bo);
        await anne.picks(second.name, second.bytes);
      });
      await anne.sees(/This letter is for Anne/);
      await anne.presses(..."rose", "Enter");
      await anne.sees(/state of the realm after turn 1/);
    }));
}
