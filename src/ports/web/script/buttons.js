// Buttons for a finger: the pad, the commands, and one for each key that the screen names.

import { find, makeButton } from "./elements.js";
import { ROWS } from "./frame.js";

// A held arrow repeats, in milliseconds.
const FIRST_REPEAT = 400;
const NEXT_REPEAT = 110;
/** A button that has just taken another's place ignores the second half of a double tap. */
const SETTLING = 250;
const ON_THE_PAD = /^(ENTER|SPACE|[←↑→↓])$/;
/** Questions and their choices begin on this row. */
const FIRST_PROMPT_ROW = 20;

/** The prompt's keys come first. On the map, the last row's never change, and so never move.
 * @param {number} row @param {import("./frame.js").Frame} frame */
function rank(row, frame) {
  if (frame.cursor !== null) return -row;
  return row >= FIRST_PROMPT_ROW ? row : ROWS + row;
}

/** @param {HTMLElement} button @param {() => void} action */
function repeatWhileHeld(button, action) {
  let timer = 0;
  let hasRepeated = false;
  const repeat = () => {
    hasRepeated = true;
    timer = window.setTimeout(repeat, NEXT_REPEAT);
    action();
  };
  button.addEventListener("pointerdown", () => {
    hasRepeated = false;
    clearTimeout(timer);
    timer = window.setTimeout(repeat, FIRST_REPEAT);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(type, () => clearTimeout(timer));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    if (!hasRepeated) action();
  });
}

export class Buttons {
  #named = find("named", HTMLElement);
  #press;
  /** What the named keys' buttons were made from. */
  #shown = "";
  #lastPressed = -Infinity;

  /** @param {(name: string) => void} press */
  constructor(press) {
    this.#press = press;
    for (const button of document.querySelectorAll("button")) {
      const { key } = button.dataset;
      if (key && button.classList.contains("arrow")) repeatWhileHeld(button, () => press(key));
      else if (key) button.addEventListener("click", () => press(key));
    }
    const commands = find("commands", HTMLDialogElement);
    find("orders", HTMLElement).addEventListener("click", () => commands.showModal());
    // A button that kept the focus would take the game's ENTER and SPACE.
    addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    const toggle = find("show-buttons", HTMLInputElement);
    const show = () => document.body.classList.toggle("touch", toggle.checked);
    toggle.addEventListener("change", show);
    toggle.checked = matchMedia("(pointer: coarse)").matches;
    show();
  }

  /** @param {import("./frame.js").Frame} frame */
  update(frame) {
    const keys = frame.namedKeys();
    const shown = JSON.stringify(keys);
    if (shown === this.#shown) return;
    this.#shown = shown;
    keys.sort((a, b) => rank(a.row, frame) - rank(b.row, frame));
    const labels = keys.map(({ label }) => label);
    const labelled = keys.filter(
      ({ label }, at) => labels.indexOf(label) === at && !ON_THE_PAD.test(label),
    );
    const buttons = labelled.map(({ label, column, row }) =>
      makeButton(label, () => this.#pressNamed(column, row, shown)),
    );
    this.#named.replaceChildren(...buttons);
    this.#named.scrollTop = 0;
  }

  /** @param {number} column @param {number} row @param {string} shown */
  #pressNamed(column, row, shown) {
    if (performance.now() - this.#lastPressed < SETTLING) return;
    this.#press(`Click ${column} ${row}`);
    if (shown !== this.#shown) this.#lastPressed = performance.now();
  }
}
