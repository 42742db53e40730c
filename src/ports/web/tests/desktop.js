// The game by keyboard and mouse.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { DESKTOP, address, inProfile } from "./browser.js";
import { TITLE, cursor, hostReport, quickGame, reachOrders, shifted, timeless } from "./game.js";

const TILES = new URL("../../../ui/content/tiles.txt", import.meta.url);

/** The colours on the canvas, as red, green and blue. @param {import("./browser.js").Tab} tab */
function colours(tab) {
  return tab.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Set(new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0)));
    const hex = (/** @type {number} */ part) => (part & 0xff).toString(16).padStart(2, "0");
    return [...pixels].map((pixel) => [pixel, pixel >> 8, pixel >> 16].map(hex).join(""));
  });
}

export function testDesktop() {
  it("plays a watched game to the host's hashes", () =>
    inProfile(DESKTOP, async (open) => {
      const options = "/WATCH /FAST /SEED:7 /LORDS:4 /DIFFICULTY:4 /FIGURES /TURNS:40";
      const tab = await open(`${options} /REPORT:run.csv`);
      await tab.sees(/\w/, "last-words");
      const report = timeless(await tab.downloads("RUN.CSV"));
      assert(report.split("\n").length > 40);
      assert.equal(report, hostReport(options));
    }));

  it("takes keys and clicks, and leaves the browser its shortcuts", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open(quickGame("Anne"));
      await reachOrders(tab);
      const home = await cursor(tab);
      await tab.presses("ArrowRight", "PageUp");
      assert.deepEqual(await cursor(tab), shifted(home, 2, -1));

      const corner = await tab.cell(10, 5);
      await tab.page.mouse.click(corner.x, corner.y);
      const clicked = await cursor(tab);
      const other = await tab.cell(17, 7);
      await tab.page.mouse.click(other.x, other.y);
      assert.deepEqual(await cursor(tab), shifted(clicked, 3, 2));

      await tab.page.evaluate(() =>
        addEventListener("keydown", (event) => (document.title = `${event.defaultPrevented}`)),
      );
      const shortcuts = ["Control+f", "Control+s", "Meta+l", "Alt+d", "F5", "F12", "Shift+Tab"];
      for (const key of ["ArrowLeft", "F4", ...shortcuts]) {
        await tab.presses(key);
        assert.equal(await tab.page.title(), `${!shortcuts.includes(key)}`, key);
      }

      const help = await tab.placeOf(/Help/);
      await tab.page.mouse.click(help.x, help.y);
      assert.doesNotMatch(await tab.text(), /ends orders/);
    }));

  it("keeps names and options as text, and says what is wrong with an option", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open(quickGame('"Zoé <b>1%"'));
      await reachOrders(tab);
      await tab.sees(/Zoé <b>1%/, "words");
      assert.equal(await tab.page.locator("b").count(), 0);
      await tab.page.goto(address("/SIZE:<b>9"));
      await tab.sees(/SIZE.*1 to 5/, "last-words");
      await tab.page.goto(address("/QUIET ".repeat(200)));
      await tab.sees(/At most 1000 bytes/, "last-words");
      await tab.button("To the title screen").click();
      await tab.sees(TITLE);
    }));

  it("paints the pictures or the CGA's look, with no blurred dot", () =>
    inProfile({ viewport: { width: 1000, height: 700 } }, async (open) => {
      const tiles = readFileSync(TILES, "utf8").toLowerCase();
      const tab = await open(quickGame("Anne"));
      await reachOrders(tab);
      const drawn = await colours(tab);
      assert(drawn.length > 4 && drawn.every((it) => tiles.includes(`colour ${it}`)), `${drawn}`);
      assert.doesNotMatch(await tab.text(), /♠/);

      await tab.page.goto(address(`${quickGame("Anne")} /CGA`));
      await tab.sees(/♠/);
      const plain = await colours(tab);
      assert(plain.length > 4 && plain.every((it) => /^(00|55|aa|ff){3}$/.test(it)), `${plain}`);
    }));

  it("sounds the speaker's notes, and sleeps when nothing moves", () =>
    inProfile(DESKTOP, async (open, profile) => {
      await profile.addInitScript(() => {
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function () {
          const note = (/** @type {number} */ hertz) => (document.title += ` ${hertz}`);
          Object.defineProperty(this.frequency, "value", { set: note });
          start.call(this);
        };
      });
      await profile.clock.install();
      const tab = await open("/PLAYER:Anne /SEED:1985");
      await reachOrders(tab);
      await tab.presses("v");
      await tab.page.waitForFunction(() => document.title.endsWith(" 147"));

      await profile.clock.runFor(10_000);
      await tab.page.evaluate(() => {
        const setTimer = window.setTimeout;
        document.title = "";
        /** @param {TimerHandler} action @param {number} delay */
        const counted = (action, delay) => {
          document.title += ".";
          return setTimer(action, delay);
        };
        Object.assign(window, { setTimeout: counted });
      });
      await profile.clock.runFor(10_000);
      assert.match(await tab.page.title(), /^\.{5,15}$/);
    }));
}
