// The screen's text in the document: whole, and as the lines that a screen reader announces and a
// small screen shows in larger type.

import { find, setText } from "./elements.js";
import { ROWS } from "./frame.js";

export class Transcript {
  #whole = find("text", HTMLElement);
  #lines = Array.from({ length: ROWS }, () => document.createElement("p"));

  constructor() {
    find("words", HTMLElement).append(...this.#lines);
  }

  /** @param {import("./frame.js").Frame} frame */
  update(frame) {
    setText(this.#whole, this.#lines.map((_, row) => frame.text(row)).join("\n"));
    const labels = frame.namedKeys().map(({ label }) => label);
    for (const [row, line] of this.#lines.entries()) {
      const spans = frame.phrases(row).map((phrase) => {
        const span = document.createElement("span");
        span.textContent = `${phrase}  `;
        span.classList.toggle("on-a-button", labels.includes(phrase));
        return span;
      });
      // A screen reader says again whatever is replaced.
      const text = spans.map((span) => span.textContent).join("");
      if (text !== line.textContent) line.replaceChildren(...spans);
    }
  }
}
