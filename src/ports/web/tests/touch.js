// The game by touch alone, on a phone.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PHONE, inProfile } from "./browser.js";
import { cursor, ducats, reachOrders, shifted } from "./game.js";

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
  it("is played by touch from the title to the second turn", () =>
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
      await page.keyboard.press("Enter");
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
      await tab.button(/^Orders/).tap();
      await assertFingersCanHit(tab);
      await tab.button(/^Add a piece/).tap();
      await tab.button(/yeoman/i).tap();
      assert((await ducats(tab)) < before);

      await page.setViewportSize({ width: 664, height: 340 });
      await assertFingersCanHit(tab);
      await tab.reads();
      await tab.button(/ends orders/).tap();
      await tab.sees(/after turn 1/);
      await reachOrders(tab, enter);
      await tab.sees(/Turn 2/);
    }));
}
