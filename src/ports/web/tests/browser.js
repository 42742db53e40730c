// Headless Chromium, and a player at one of its tabs. `cargo verify --web` names the programs.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

/** @param {string} name */
export function setting(name) {
  const value = process.env[name];
  assert(value, `${name} is not set: run cargo verify --web`);
  return value;
}

const PATIENCE = 20_000;

export const DESKTOP = { viewport: { width: 640, height: 430 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const folder = mkdtempSync(join(tmpdir(), "fire-and-sword-"));
const browser = await chromium.launch({
  executablePath: setting("CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic"],
});

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** @param {string} options */
export const address = (options) => `${pathToFileURL(setting("PAGE"))}#${options}`;

/**
 * Runs a test in a browser profile of its own. A request or an error in the page fails it.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(open: (options?: string) => Promise<Tab>, profile: import("playwright-core").BrowserContext) => Promise<void>} play
 */
export async function inProfile(device, play) {
  const profile = await browser.newContext(device);
  profile.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  profile.on("weberror", (error) => faults.push(String(error.error())));
  profile.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  profile.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  try {
    await play(async (options = "") => {
      const tab = new Tab(await profile.newPage());
      // Playwright misses a picker that opens just after it has begun to listen.
      tab.page.on("filechooser", () => {});
      await tab.page.goto(address(options));
      return tab;
    }, profile);
    assert.deepEqual(faults, []);
  } finally {
    await profile.close();
  }
}

export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} id */
  text(id = "text") {
    return this.page.evaluate((id) => document.getElementById(id)?.textContent ?? "", id);
  }

  /** Waits for some text on the screen, or in another element. @param {RegExp} wanted */
  async sees(wanted, id = "text") {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const text = await this.text(id);
      if (wanted.test(text)) return text;
      assert(Date.now() < deadline, `${wanted} never came. There is:\n${text}`);
      await this.page.waitForTimeout(50);
    }
  }

  /** The game ignores some keys that come before a screen can have been read. */
  reads() {
    return this.page.waitForTimeout(450);
  }

  /** @param {string[]} keys */
  async presses(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The middle of a cell, in the window. @param {number} column @param {number} row */
  async cell(column, row) {
    const box = await this.page.locator("#screen").boundingBox();
    assert(box);
    const x = box.x + ((column + 0.5) * box.width) / 80;
    return { x, y: box.y + ((row + 0.5) * box.height) / 25 };
  }

  /** Where some text is on the screen. @param {RegExp} wanted */
  async placeOf(wanted) {
    const at = (await this.sees(wanted)).search(wanted);
    return this.cell(at % 81, Math.floor(at / 81));
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name }).first();
  }

  /** Downloads a file from the list. @param {string} name */
  async downloads(name) {
    await this.button(/^Files/).click();
    const download = this.page.waitForEvent("download");
    await this.button(`Download ${name}`).click();
    assert.equal((await download).suggestedFilename(), name);
    await this.button("Close").click();
    return readFileSync(await (await download).path());
  }

  /** @param {string} name @param {Buffer} buffer */
  async picks(name, buffer) {
    await this.button(/^Files/).click();
    const picker = this.page.waitForEvent("filechooser");
    await this.button("Open a file").click();
    await (await picker).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** @param {string} name @param {Buffer} bytes */
  drops(name, bytes) {
    return this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, bytes: [...bytes] },
    );
  }

  /** Waits until a file is stored. @param {string} name */
  async stores(name) {
    await this.page.waitForFunction((name) => localStorage[`fire-and-sword/${name}`], name);
  }

  /** All that the browser has stored. @returns {Promise<Record<string, string>>} */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
