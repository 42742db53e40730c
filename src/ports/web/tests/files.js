// Files that pass between the page and the other ports.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { it } from "node:test";
import { DESKTOP, address, inProfile } from "./browser.js";
import {
  TITLE,
  ducats,
  hostReport,
  quickGame,
  reachOrders,
  recruit,
  resume,
  timeless,
} from "./game.js";

const FIXTURES = new URL("../../../../tests/play/fixtures/", import.meta.url);

function storedSave() {
  const [name] = readdirSync(FIXTURES).filter((name) => name.endsWith(".SAV"));
  return readFileSync(new URL(name, FIXTURES));
}

export function testFiles() {
  it("opens a downloaded save by the picker, and keeps the game that was in play", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open(quickGame("Anne"));
      const left = await recruit(tab);
      const save = await tab.downloads("AUTO.SAV");
      await tab.sees(/AUTO\.SAV: Anne, turn 1/, "files");
      await recruit(tab);
      const inPlay = (await tab.stored())["fire-and-sword/AUTO.SAV"];
      await tab.picks("auto (1).sav", save);
      await tab.stores("GAME1.SAV");
      await reachOrders(tab);
      assert.equal(await ducats(tab), left);
      assert(Object.values(await tab.stored()).includes(inPlay));
    }));

  it("downloads a scenario, opens it by the game's own key, and goes on after a reload", () =>
    inProfile(DESKTOP, async (open) => {
      const tab = await open();
      const download = tab.page.waitForEvent("download");
      await tab.page.goto(address("/SEED:5 /LORDS:2 /PLAYER:Anne /EXPORT:realm.scn"));
      assert.equal((await download).suggestedFilename(), "REALM.SCN");
      const exported = readFileSync(await (await download).path(), "utf8");
      const buffer = Buffer.from(exported.replaceAll("Anne", "Aïda<b>"));

      await tab.drops("bad.scn", Buffer.from("Dear Anne"));
      await tab.sees(/BAD\.SCN/, "last-words");
      await tab.button("To the title screen").click();
      await tab.sees(TITLE);
      await tab.presses("a");
      await tab.sees(/REALM/);
      const picker = tab.page.waitForEvent("filechooser");
      await tab.presses("o");
      await (await picker).setFiles({ name: "My réalm (1).scn", mimeType: "text/plain", buffer });
      await tab.stores("MYREALM.SCN");
      await reachOrders(tab);
      await tab.sees(/Aïda<b>/, "words");

      await tab.page.goto(address("/SCENARIO:MYREALM.SCN"));
      const left = await recruit(tab);
      await tab.page.reload();
      await resume(tab);
      assert.equal(await ducats(tab), left);
    }));

  it("plays on from another port's save as the host does, and refuses what is not a save", () =>
    inProfile(DESKTOP, async (open) => {
      const save = storedSave();
      const tab = await open();
      await tab.sees(TITLE);
      const before = await tab.stored();
      await tab.drops("<b>letter.txt", Buffer.from("Dear Anne, ".repeat(10)));
      await tab.sees(/<b>letter\.txt.*not a By Fire & Sword save/, "outcome");
      await tab.drops("half.sav", save.subarray(0, 1000));
      await tab.sees(/half\.sav.*cut short/, "outcome");
      await tab.drops("film.sav", Buffer.alloc(66_000));
      await tab.sees(/film\.sav is too long/, "outcome");
      assert.deepEqual(await tab.stored(), before);

      await tab.drops("GAME7.SAV", save);
      await tab.stores("GAME1.SAV");
      assert.doesNotMatch(await tab.text(), TITLE);
      const options = "/WATCH /FAST /TURNS:3 /LOAD:1";
      await tab.page.goto(address(`${options} /REPORT:RUN.CSV`));
      await tab.stores("RUN.CSV");
      const report = timeless(await tab.downloads("RUN.CSV"));
      assert.equal(report, hostReport(options, { "GAME1.SAV": save }));
    }));
}
