// The screen's text in the document: whole, and as the lines that a screen reader announces and a
// small screen shows in larger type.

import { find, setText } from "./elements.js";
import { DIGITS, FIRST_PROMPT_ROW, ROWS, inkOf, paperOf } from "./frame.js";

/** A phrase of so many characters is prose, which may be wrapped afresh. */
const PROSE = 40;

/** A phrase in the screen's own colours.
 * @param {string} text @param {Uint16Array} cells @param {number[][]} colours */
function coloured(text, cells, colours) {
  const phrase = document.createElement("span");
  phrase.classList.toggle("short", text.length < PROSE);
  let run = phrase;
  for (const [at, character] of [...text].entries()) {
    const cell = cells[at];
    if (at === 0 || cell >> 8 !== cells[at - 1] >> 8) {
      run = phrase.appendChild(document.createElement("span"));
      run.style.color = `rgb(${colours[inkOf(cell)]})`;
      if (paperOf(cell)) run.style.background = `rgb(${colours[paperOf(cell)]})`;
    }
    run.textContent += character;
  }
  phrase.append(" ");
  return phrase;
}

/** Whether a row goes on with the sentence above it.
 * @param {import("./frame.js").Frame} frame @param {number} row */
function runsOn(frame, row) {
  if (row >= FIRST_PROMPT_ROW) return false;
  const [above, own] = [frame.phrases(row - 1), frame.phrases(row)];
  const isProse = above.length === 1 && own.length === 1 && above[0].text.length >= PROSE;
  return isProse && above[0].column === own[0].column && !/[.!?]$/.test(above[0].text);
}

export class Transcript {
  #whole = find("text", HTMLElement);
  #lines = Array.from({ length: ROWS }, () => document.createElement("p"));

  constructor() {
    find("words", HTMLElement).append(...this.#lines);
  }

  /** @param {import("./frame.js").Frame} frame */
  update(frame) {
    setText(this.#whole, this.#lines.map((_, row) => frame.text(row)).join("\n"));
    const keys = frame
      .namedKeys()
      .filter(({ row, label }) => row >= FIRST_PROMPT_ROW && !DIGITS.test(label));
    const rows = this.#lines.map((_, row) =>
      frame.phrases(row).map(({ text, column }) => {
        const span = coloured(text, frame.cellsOf(row).subarray(column), frame.colours);
        const isButton = keys.some(
          (key) => key.row === row && key.column === column && key.label === text,
        );
        span.classList.toggle("on-a-button", isButton);
        return span;
      }),
    );
    for (let row = ROWS - 1; row > 0; row--) {
      if (runsOn(frame, row)) rows[row - 1].push(...rows[row].splice(0));
    }
    for (const [row, line] of this.#lines.entries()) {
      const [cells, spans] = [frame.cellsOf(row), rows[row]];
      // A bar keeps its colour from edge to edge.
      const paper = paperOf(cells[0]);
      const isBar = paper > 0 && cells.every((cell) => paperOf(cell) === paper);
      line.style.background = isBar ? `rgb(${frame.colours[paper]})` : "";
      // A screen reader says again whatever is replaced.
      const text = spans.map((span) => span.textContent).join("");
      if (text !== line.textContent) line.replaceChildren(...spans);
    }
  }
}
