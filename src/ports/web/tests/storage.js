// A reload, a closed tab, two tabs, and storage that is full or refused.

import assert from "node:assert/strict";
import { it } from "node:test";
import { DESKTOP, inProfile } from "./browser.js";
import { TITLE, ducats, hostReport, quickGame, reachOrders, recruit, resume } from "./game.js";

/** Tries to leave the page, and returns whether it asked first.
 * @param {import("./browser.js").Tab} tab */
async function asksBeforeLeaving({ page }) {
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => true));
  const left = page.waitForEvent("load").then(() => false);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  return Promise.any([asked, left]);
}

function fillStorage() {
  let filler = "";
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // The next try is smaller.
    }
  }
}

export function testStorage() {
  it("keeps each order as it is given, across a reload and a closed tab", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open(quickGame("Anne"));
      const afterOne = await recruit(tab);
      await tab.page.reload();
      await resume(tab);
      assert.equal(await ducats(tab), afterOne);

      // A phone ends a hidden tab without a word, so the order must be stored already.
      const afterTwo = await recruit(tab);
      await tab.page.evaluate(() => (Storage.prototype.setItem = () => {}));
      await tab.page.close();
      const other = await open();
      await resume(other);
      assert.equal(await ducats(other), afterTwo);

      await other.presses("F3");
      await other.page.reload();
      await other.sees(TITLE);
      assert.match((await other.stored())["fire-and-sword/FIRE.CFG"], /sound=off/);
    }));

  it("keeps both games when two tabs play, even from one save", () =>
    inProfile(DESKTOP, async (open) => {
      const saves = async () =>
        Object.values(await one.stored()).filter((it) => /^FIRESAV/.test(it));
      const one = await open(quickGame("Anne"));
      await recruit(one);
      await one.page.waitForTimeout(1000);
      const two = await open();
      await resume(two);
      await recruit(two);
      await recruit(two);
      await one.reads();
      const [twos, ...others] = await saves();
      assert.deepEqual(others, []);
      await recruit(one);
      const after = await saves();
      assert(after.length === 2 && after.includes(twos));
    }));

  it("rescues a game that another tab stores over at the same moment", () =>
    inProfile(DESKTOP, async (open) => {
      const [other, tab] = [await open(), await open(quickGame("Anne"))];
      await other.page.evaluate(() => {
        const storeOver = (/** @type {StorageEvent} */ { key, newValue }) => {
          if (!key?.endsWith("AUTO.SAV")) return;
          Object.assign(window, { lost: newValue });
          localStorage.setItem(key, "another game");
        };
        addEventListener("storage", storeOver);
      });
      await recruit(tab);
      await tab.sees(/Two tabs saved at the same moment.*GAME1/, "outcome");
      const lost = await other.page.evaluate("lost");
      assert.equal((await tab.stored())["fire-and-sword/GAME1.SAV"], lost);
    }));

  it("warns of full storage, spares the stored game, and stores again when there is room", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open(quickGame("Anne"));
      await recruit(tab);
      const withoutFiller = async () => ({ ...(await tab.stored()), filler: "" });
      const before = await withoutFiller();
      await tab.page.evaluate(fillStorage);
      await recruit(tab);
      await tab.sees(/storage is full/, "warning-text");
      assert.deepEqual(await withoutFiller(), before);
      assert(await asksBeforeLeaving(tab));

      await tab.page.evaluate(() => localStorage.removeItem("filler"));
      const left = await recruit(tab);
      assert(await tab.page.locator("#warning").isHidden());
      assert(!(await asksBeforeLeaving(tab)));
      await resume(tab);
      assert.equal(await ducats(tab), left);
    }));

  it("plays where storage is refused, says so, and hands over the game", () =>
    inProfile(DESKTOP, async (open, profile) => {
      await profile.addInitScript(() => {
        const get = () => {
          throw new DOMException("Access is denied.", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
      const tab = await open(quickGame("Anne"));
      await reachOrders(tab);
      await recruit(tab);
      await tab.sees(/does not let the page store/, "warning-text");
      assert(await asksBeforeLeaving(tab));
      const save = await tab.downloads("AUTO.SAV");
      assert.match(hostReport("/WATCH /FAST /TURNS:1 /LOAD:AUTO", { "AUTO.SAV": save }), /1,Anne,/);
    }));
}
