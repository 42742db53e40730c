// What the game has put on its screen, and the text in it.

export const COLUMNS = 80;
export const ROWS = 25;
/** The rows above this hold the map, when there is one. */
export const BAR_ROW = 22;

/** Questions and their choices begin on this row. */
export const FIRST_PROMPT_ROW = 21;

/** A label that stands for several keys, as "2-9 several" does. */
export const DIGITS = /^(\d)-(\d) /;

/** Set in the cells that spell a key. */
const KEY_BIT = 0x8000;
const LONGEST_LABEL = 32;
const WHITE = 7;

/** Runs of frames, blocks and the signs of land, which say nothing in a sentence. */
const ORNAMENT = /[─-▟·▲♠]+/g;
const PHRASE = /\S+( \S+)*/g;
const WORD = /\p{L}\p{Ll}{2}|\p{Lu}{3}/u;

const CGA = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
  0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
].map((colour) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]);

/** @param {number} cell */
export const inkOf = (cell) => (cell >> 8) & 15;
/** @param {number} cell */
export const paperOf = (cell) => (cell >> 12) & 7;

/**
 * @typedef {object} NamedKey
 * @property {number} column
 * @property {number} row
 * @property {string} name As the screen spells it.
 * @property {string} label The name with the words that go with it.
 * @property {boolean} isChosen Whether it is the choice that ENTER would take.
 */

export class Frame {
  cells = new Uint16Array(COLUMNS * ROWS);
  /** The cell of the map's cursor. Other screens have none. @type {number | null} */
  cursor = null;
  takesText = false;
  hasPictures = false;
  /** Code page 437. @type {string[]} */
  characters = [];
  /** The pictures' glyphs, by the codes whose places they take. @type {Map<number, Uint8Array>} */
  pictures = new Map();
  /** The pictures' colours, as red, green and blue. @type {number[][]} */
  palette = [];
  /** The rows in the game's table of keys, by their actions' names. @type {Map<string, number>} */
  orders = new Map();

  clear() {
    this.cells.fill(" ".charCodeAt(0));
    this.cursor = null;
    this.hasPictures = false;
  }

  get colours() {
    return this.hasPictures ? this.palette : CGA;
  }

  /** @param {number} row */
  cellsOf(row) {
    return this.cells.subarray(row * COLUMNS, (row + 1) * COLUMNS);
  }

  /** @param {number} row */
  text(row) {
    const codes = Array.from(this.cellsOf(row), (cell) => cell & 0xff);
    const isPicture = (/** @type {number} */ code) => this.hasPictures && this.pictures.has(code);
    return codes.map((code) => (isPicture(code) ? " " : this.characters[code])).join("");
  }

  /** @param {number} row */
  #plainText(row) {
    return this.text(row).replace(ORNAMENT, (run) => " ".repeat(run.length));
  }

  /** What a row says, or nothing if it is all map or ornament. @param {number} row */
  phrases(row) {
    const text = this.#plainText(row);
    if (!WORD.test(text)) return [];
    return Array.from(text.matchAll(PHRASE), (found) => ({ text: found[0], column: found.index }));
  }

  /** Each key that the screen names. @returns {NamedKey[]} */
  namedKeys() {
    const keys = [];
    for (let row = 0; row < ROWS; row++) {
      const cells = this.cellsOf(row);
      const text = this.#plainText(row);
      const isKey = (/** @type {number} */ column) => (cells[column] & KEY_BIT) !== 0;
      const columns = [...cells.keys()].filter((column) => isKey(column) && !isKey(column - 1));
      const starts = columns.map((column) => text.lastIndexOf(" ", column) + 1);
      for (const [at, column] of columns.entries()) {
        const start = starts[at] === starts[at - 1] ? column : starts[at];
        const end = starts[at + 1] > start ? starts[at + 1] : columns[at + 1];
        let name = "";
        while (isKey(column + name.length)) name += text[column + name.length];
        const isChosen = paperOf(cells[column]) === WHITE;
        keys.push({ column, row, name, label: labelFrom(text.slice(start, end)), isChosen });
      }
    }
    return keys;
  }
}

/** @param {string} word */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** The first phrase of a text that begins with a key. @param {string} text */
function labelFrom(text) {
  // In a table, a lone key stands apart from its words.
  let label = text
    .replace(/^(\S) {2}(?=\S)/, "$1 ")
    .split(/ {2}|(?<=.)[,.;](?: |$)/)[0]
    .trim();
  label = label.replace(/^(\w*)\((.)\)/, (_, before, key) => capitalised(before + key));
  while (label.length > LONGEST_LABEL && label.includes(" ")) {
    label = label.slice(0, label.lastIndexOf(" "));
  }
  return label.replace(/( (or|and|then|the|to be))+$/, "");
}
