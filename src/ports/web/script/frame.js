// What the game has put on its screen, and the text in it.

export const COLUMNS = 80;
export const ROWS = 25;
/** The rows above this hold the map, when there is one. */
export const BAR_ROW = 22;

/** Set in the cells that spell a key. */
const KEY_BIT = 0x8000;
const LONGEST_LABEL = 24;

/** Runs of frames, blocks and the signs of land, which say nothing in a sentence. */
const ORNAMENT = /[─-▟·▲♠]+/g;
const WORD = /\p{L}\p{Ll}{2}|\p{Lu}{3}/u;

export class Frame {
  cells = new Uint16Array(COLUMNS * ROWS);
  /** The cell of the map's cursor. Other screens have none. @type {number | null} */
  cursor = null;
  hasPictures = false;
  /** Code page 437. @type {string[]} */
  characters = [];
  /** The pictures' glyphs, by the codes whose places they take. @type {Map<number, Uint8Array>} */
  pictures = new Map();
  /** The pictures' colours, as red, green and blue. @type {number[][]} */
  palette = [];

  /** @param {number} row */
  #cellsOf(row) {
    return this.cells.subarray(row * COLUMNS, (row + 1) * COLUMNS);
  }

  /** @param {number} row */
  text(row) {
    const codes = Array.from(this.#cellsOf(row), (cell) => cell & 0xff);
    const isPicture = (/** @type {number} */ code) => this.hasPictures && this.pictures.has(code);
    return codes.map((code) => (isPicture(code) ? " " : this.characters[code])).join("");
  }

  /** What a row says, or nothing if it is all map or ornament. @param {number} row */
  phrases(row) {
    const parts = this.text(row).replace(ORNAMENT, "  ").trim().split(/ {2,}/);
    return parts.some((part) => WORD.test(part)) ? parts : [];
  }

  /** Each key that the screen names, with the words that go with it. */
  namedKeys() {
    const keys = [];
    for (let row = 0; row < ROWS; row++) {
      const cells = this.#cellsOf(row);
      const text = this.text(row).replace(ORNAMENT, (run) => " ".repeat(run.length));
      const isKey = (/** @type {number} */ column) => (cells[column] & KEY_BIT) !== 0;
      const columns = [...cells.keys()].filter((column) => isKey(column) && !isKey(column - 1));
      const starts = columns.map((column) => text.lastIndexOf(" ", column) + 1);
      for (const [at, column] of columns.entries()) {
        const start = starts[at] === starts[at - 1] ? column : starts[at];
        const end = starts[at + 1] > start ? starts[at + 1] : columns[at + 1];
        keys.push({ column, row, label: labelFrom(text.slice(start, end)) });
      }
    }
    return keys;
  }
}

/** The first phrase of a text that begins with a key. @param {string} text */
function labelFrom(text) {
  let label = text.split(/ {2}|(?<=.)[,.;](?: |$)/)[0].trim();
  label = label.replace(/^\((.)\)/, (_, letter) => letter.toUpperCase());
  while (label.length > LONGEST_LABEL && label.includes(" ")) {
    label = label.slice(0, label.lastIndexOf(" "));
  }
  return label.replace(/( (or|and|then|the|to be))+$/, "");
}
