// Runs the game's WebAssembly. `imports.rs` is the other side.
//
// The game is one long call, and a page must not keep the browser waiting. So the build rewrites it
// with Binaryen's Asyncify: in `wait` it puts its calls away and returns, and it goes on from there
// when it is called again.

import { fileCalls } from "./drive.js";

const MEMORY_PAGE = 65536;
const PAGES_FOR_CALLS = 2;
const MOST_KEYS_AHEAD = 256;
const FAULT_CODE = 101;

/**
 * @typedef {{code: number, message: string}} Ending
 * @typedef {object} Devices
 * @property {Pick<import("./disk.js").Disk, "read" | "write" | "names">} disk
 * @property {import("./frame.js").Frame} frame
 * @property {(hertz: number) => void} tone
 * @property {(name: string) => void} download
 * @property {() => void} pickFile
 * @property {(ending: Ending | null) => void} onStop Called when the game waits, and when it ends.
 */

export class Machine {
  #devices;
  #exports;
  #memory;
  /** Where the calls are kept while the game waits. */
  #keptCalls;
  /** @type {string[]} */
  #keys = [];
  #options = "";
  #isReturn = false;
  #isWaiting = false;
  #isHungUp = false;
  #timer = 0;
  /** @type {Ending | null} */
  #ending = null;

  /** @param {WebAssembly.Module} program @param {Devices} devices */
  constructor(program, devices) {
    this.#devices = devices;
    const files = fileCalls(devices.disk, (at, length) => this.#bytes(at, length));
    const { exports } = new WebAssembly.Instance(program, { page: { ...files, ...this.#calls() } });
    this.#exports = /** @type {Record<string, (number?: number) => void>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#keptCalls = this.#memory.grow(PAGES_FOR_CALLS) * MEMORY_PAGE;
    // Asyncify wants the room's start and end in its first eight bytes.
    const bounds = [this.#keptCalls + 8, this.#memory.buffer.byteLength];
    new Uint32Array(this.#memory.buffer, this.#keptCalls).set(bounds);
  }

  /** @param {string} options @param {boolean} isReturn As `play` in `main.rs` has it. */
  play(options, isReturn) {
    this.#options = options;
    this.#isReturn = isReturn;
    this.#run();
  }

  /** Whose game a slot holds, or what is wrong with it. @param {number} slot */
  examine(slot) {
    this.#exports.examine(slot);
    return this.#ending ?? { code: FAULT_CODE, message: "" };
  }

  /** @param {string} name As `keys.rs` reads it. */
  press(name) {
    if (this.#keys.length < MOST_KEYS_AHEAD) this.#keys.push(name);
    this.#resume();
  }

  /** Has the game put everything away and end, before this returns. */
  hangUp() {
    this.#isHungUp = true;
    this.#resume();
  }

  #resume() {
    if (!this.#isWaiting) return;
    clearTimeout(this.#timer);
    this.#exports.asyncify_start_rewind(this.#keptCalls);
    this.#run();
  }

  #run() {
    try {
      this.#exports.play(Number(this.#isReturn));
      if (this.#isWaiting) this.#exports.asyncify_stop_unwind();
    } catch (error) {
      this.#isWaiting = false;
      this.#ending ??= { code: FAULT_CODE, message: `The game has a fault: ${error}` };
    }
    this.#devices.onStop(this.#ending);
  }

  /** The game calls this twice for each wait: to stop, and as it goes on.
   * @param {number} milliseconds */
  #wait(milliseconds) {
    if (this.#isWaiting) {
      this.#isWaiting = false;
      this.#exports.asyncify_stop_rewind();
    } else if (!this.#isHungUp) {
      this.#isWaiting = true;
      this.#timer = window.setTimeout(() => this.#resume(), Math.ceil(milliseconds));
      this.#exports.asyncify_start_unwind(this.#keptCalls);
    }
  }

  /** @param {number} at @param {number} length */
  #bytes(at, length) {
    return new Uint8Array(this.#memory.buffer, at, length);
  }

  /** @param {string} text @param {number} at @param {number} room */
  #give(text, at, room) {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length <= room) this.#bytes(at, room).set(bytes);
    return bytes.length;
  }

  /** A message is in code page 437, unless it quotes the options. @param {Uint8Array} bytes */
  #decode(bytes) {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      return Array.from(bytes, (byte) => this.#devices.frame.characters[byte]).join("");
    }
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #calls() {
    const { disk, frame, tone, download, pickFile } = this.#devices;
    /** @param {number} at @param {number} length */
    const text = (at, length) => this.#decode(this.#bytes(at, length));
    const nextKey = () => this.#keys.shift() ?? (this.#isHungUp ? "Hangup" : "");
    return {
      now: () => performance.now(),
      wait: (milliseconds) => this.#wait(milliseconds),
      entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
      today: () => {
        const now = new Date();
        return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
      },
      tone,
      options: (at, room) => this.#give(this.#options, at, room),
      key: (at, room) => this.#give(nextKey(), at, room),
      show: (at) => frame.cells.set(new Uint16Array(this.#memory.buffer, at, frame.cells.length)),
      focus: (cursor, takesText) => {
        frame.cursor = cursor < 0 ? null : cursor;
        frame.takesText = Boolean(takesText);
      },
      nth_name: (nth, at, room) => this.#give(disk.names()[nth] ?? "", at, room),
      download: (at, length) => download(text(at, length).toUpperCase()),
      pick_file: pickFile,
      define_order: (row, at, length) => frame.orders.set(text(at, length), row),
      use_pictures: (on) => (frame.hasPictures = Boolean(on)),
      define_character: (code, point) => (frame.characters[code] = String.fromCodePoint(point)),
      define_colour: (colour, ...parts) => (frame.palette[colour] = parts),
      define_glyph: (code, at) => frame.pictures.set(code, this.#bytes(at, 16).slice()),
      end: (code, at, length) => (this.#ending = { code, message: text(at, length) }),
    };
  }
}
