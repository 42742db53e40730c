// The screen's text in the document: whole, and as the lines that a screen reader announces and a
// small screen shows in larger type.

import { find, setText } from "./elements.js";
import { DIGITS, ROWS, inkOf, paperOf } from "./frame.js";

/** A phrase in the screen's own colours.
 * @param {string} text @param {Uint16Array} cells @param {number[][]} colours */
function coloured(text, cells, colours) {
  const phrase = document.createElement("span");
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

export class Transcript {
  #whole = find("text", HTMLElement);
  #lines = Array.from({ length: ROWS }, () => document.createElement("p"));

  constructor() {
    find("words", HTMLElement).append(...this.#lines);
  }

  /** @param {import("./frame.js").Frame} frame */
  update(frame) {
    setText(this.#whole, this.#lines.map((_, row) => frame.text(row)).join("\n"));
    const keys = frame.namedKeys().filter(({ label }) => !DIGITS.test(label));
    for (const [row, line] of this.#lines.entries()) {
      const cells = frame.cellsOf(row);
      const spans = frame.phrases(row).map(({ text, column }) => {
        const span = coloured(text, cells.subarray(column), frame.colours);
        const isButton = keys.some(
          (key) => key.row === row && key.column === column && key.label === text,
        );
        span.classList.toggle("on-a-button", isButton);
        return span;
      });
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
