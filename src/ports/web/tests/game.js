// What the tests know of the game. It is little, so that its screens are free to change.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, setting } from "./browser.js";

/** @typedef {import("./browser.js").Tab} Tab */

export const TITLE = /Conquests of Feudal Kings/;
const ORDERS = /ends orders/;

/** @param {string} name */
export const quickGame = (name) => `/PLAYER:${name} /SEED:1985 /LORDS:2 /FAST`;

/** Goes on past any greeting or report. @param {Tab} tab */
export async function reachOrders(tab, goOn = () => tab.presses("Enter")) {
  for (let screens = 0; screens < 20; screens++) {
    if (ORDERS.test(await tab.sees(/\w/))) return;
    await tab.reads();
    if (!ORDERS.test(await tab.text())) await goOn();
  }
  await tab.sees(ORDERS);
}

/** @param {Tab} tab */
export async function ducats(tab) {
  const bar = (await tab.sees(ORDERS)).split("\n")[22];
  return Number(/(-?\d+) ducats/.exec(bar)?.[1]);
}

/** The square under the cursor, as x and y. @param {Tab} tab */
export async function cursor(tab) {
  const line = (await tab.sees(ORDERS)).split("\n")[24];
  return (/(\d+),(\d+)/.exec(line) ?? []).slice(1).map(Number);
}

/** Where a square is that lies east and south of another, on the smallest world.
 * @param {number[]} square @param {number} east @param {number} south */
export const shifted = ([x, y], east, south) => [(x + east + 40) % 40, (y + south + 22) % 22];

/** Adds a yeoman, and returns the ducats that are left. @param {Tab} tab */
export async function recruit(tab) {
  await reachOrders(tab);
  const before = await ducats(tab);
  await tab.presses("a", "y");
  await tab.sees(new RegExp(` (?!${before} )\\d+ ducats \\(`));
  return ducats(tab);
}

/** Takes up the latest game from the title screen. @param {Tab} tab */
export async function resume(tab) {
  await tab.sees(TITLE);
  await tab.presses("c");
  await reachOrders(tab);
}

/** A report without its last column, which is a time. @param {Buffer} report */
export const timeless = (report) => report.toString().replace(/,\w+\r\n/g, "\n");

/** The report of a watched game in the terminal's port.
 * @param {string} options @param {Record<string, Buffer>} files */
export function hostReport(options, files = {}) {
  const cwd = mkdtempSync(join(folder, "host-"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  execFileSync(setting("YINIT"), [...options.split(" "), "/REPORT:RUN.CSV"], { cwd });
  return timeless(readFileSync(join(cwd, "RUN.CSV")));
}
