// The game by touch alone, on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { PHONE, inProfile } from "./browser.js";
import { TITLE, cursor, ducats, quickGame, reachOrders, shifted } from "./game.js";

const KEYS = new URL("../../../ui/orders/keys.rs", import.meta.url);

/** @param {import("./browser.js").Tab} tab @param {string} action */
async function order(tab, action) {
  await tab.button(/^Orders/).tap();
  await tab.page.locator(`#commands [value=${action}]`).tap();
}

/** @param {import("./browser.js").Tab} tab */
async function assertFingersCanHit(tab) {
  const faults = await tab.page.evaluate(() => {
    const targets = [...document.querySelectorAll("button, #typing")];
    const isHard = (/** @type {Element} */ target) => {
      const { width, height, right } = target.getBoundingClientRect();
      return width > 0 && (Math.min(width, height) < 44 || right > innerWidth);
    };
    return targets.filter(isHard).map((target) => target.textContent);
  });
  assert.deepEqual(faults, []);
}

export function testTouch() {
  it("is played by touch from the title to the end", () =>
    inProfile(PHONE, async (open) => {
      const tab = await open("/SEED:1985 /LORDS:2 /FAST");
      const { page } = tab;
      const enter = () => page.locator("#pad [data-key=Enter]").tap();
      await tab.button(/^New/).tap();
      while (!/name/i.test((await tab.text()).split("\n")[23])) await enter();

      // A phone's keyboard sends no keys, and corrects whole words.
      await page.locator("#typing").tap();
      await page.keyboard.insertText("Zoa");
      await page.locator("#typing").fill("Zoé");
      await tab.sees(/Zoé_/);
      await enter();
      assert.notEqual(await page.evaluate(() => document.activeElement?.id), "typing");
      await reachOrders(tab, enter);
      await tab.sees(/Zoé/);
      await assertFingersCanHit(tab);

      const home = await cursor(tab);
      await tab.button("South-east").tap();
      assert.deepEqual(await cursor(tab), shifted(home, 1, 1));
      await tab.button("North-west").tap();

      // The first touch only enlarges the map.
      const small = await tab.cell(40, 11);
      await page.touchscreen.tap(small.x, small.y);
      assert.deepEqual(await cursor(tab), home);
      const [near, far] = [await tab.cell(44, 10), await tab.cell(46, 10)];
      assert.equal(far.x - near.x, 44);
      await page.touchscreen.tap(near.x, near.y);
      const touched = await cursor(tab);
      await page.touchscreen.tap(far.x, far.y);
      assert.deepEqual(await cursor(tab), shifted(touched, 1, 0));

      const before = await ducats(tab);
      await tab.button("Next").tap();
      await order(tab, "Add");
      await assertFingersCanHit(tab);
      await tab.reads();
      await tab.button(/^3$/).tap();
      await tab.reads();
      await tab.button(/yeoman/i).tap();
      await tab.sees(/3 of 3/);
      assert((await ducats(tab)) < before);

      await page.setViewportSize({ width: 664, height: 340 });
      await assertFingersCanHit(tab);
      await tab.reads();
      await tab.button("End turn").tap();
      await tab.sees(/after turn 1/);
      await reachOrders(tab, enter);
      await tab.sees(/Turn 2/);

      await order(tab, "Yield");
      await tab.button(/^Yes/).tap();
      await tab.reads();
      if (/ends orders/.test(await tab.text())) await order(tab, "Quit");
      for (let screens = 0; screens < 20 && !TITLE.test(await tab.text()); screens++) {
        await enter();
        await tab.reads();
      }
      await tab.button(/^Quit/).tap();
      await tab.sees(/won on turn 2/, "last-words");
    }));

  it("has a button for every order of the game's, in either layout of keys", () =>
    inProfile(PHONE, async (open) => {
      const [, list] = /enum Action \{(.*?)\}/s.exec(readFileSync(KEYS, "utf8")) ?? [];
      const actions = list.match(/(?<=^ +)\w+(?=,)/gm) ?? [];
      const tab = await open(`${quickGame("Anne")} /C64`);
      await reachOrders(tab);
      await tab.button(/^Orders/).tap();
      await assertFingersCanHit(tab);
      const buttons = tab.page.locator("#order-buttons button");
      const offered = await buttons.evaluateAll((all) => all.map((it) => it.getAttribute("value")));
      assert.deepEqual(offered.sort(), [...actions].sort());
      // The IBM's key for this would move the cursor.
      await tab.button(/^Owners/).tap();
      await tab.sees(/Owners/);
    }));
}
