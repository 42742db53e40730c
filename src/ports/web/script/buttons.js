// Buttons for a finger: the pad, the tools, and one for each key that the screen names.

import { find, makeButton } from "./elements.js";
import { DIGITS, FIRST_PROMPT_ROW, ROWS } from "./frame.js";
import { showOrders } from "./orders.js";

// A held arrow repeats, in milliseconds.
const FIRST_REPEAT = 400;
const NEXT_REPEAT = 110;
/** A button that has just taken another's place ignores the second half of a double tap. */
const SETTLING = 250;
/** These have buttons that never move. */
const FIXED = /^(ENTER|SPACE|ESC|Q ends orders|[←↑→↓])$/;
/** A screen that names more keys than this is listing them, and not offering them. */
const MOST_CHOICES = 16;

/** The prompt's keys come before the map's news, and before a list of keys.
 * @param {number} row @param {boolean} isMap @param {boolean} isList */
function rank(row, isMap, isList) {
  if (isMap) return -row;
  return isList && row < FIRST_PROMPT_ROW ? ROWS + row : row;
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

  /** @param {import("./frame.js").Frame} frame @param {(name: string) => void} press */
  constructor(frame, press) {
    this.#press = press;
    for (const button of document.querySelectorAll("button")) {
      const { key } = button.dataset;
      if (key && button.classList.contains("arrow")) repeatWhileHeld(button, () => press(key));
      else if (key) button.addEventListener("click", () => press(key));
      if (key === "Enter" || key === "Escape") {
        button.addEventListener("click", () => find("typing", HTMLInputElement).blur());
      }
    }
    find("orders", HTMLElement).addEventListener("click", () => showOrders(frame.orders, press));
    // A button that kept the focus would take the game's ENTER and SPACE.
    addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    const toggle = find("show-buttons", HTMLInputElement);
    const show = (/** @type {boolean} */ isShown) => {
      toggle.checked = isShown;
      document.body.classList.toggle("touch", isShown);
    };
    toggle.addEventListener("change", () => show(toggle.checked));
    show(matchMedia("(pointer: coarse)").matches);
    // A machine with a mouse may have a touch screen too.
    find("screen", HTMLElement).addEventListener("touchend", () => show(true), { once: true });
  }

  /** @param {import("./frame.js").Frame} frame */
  update(frame) {
    document.body.classList.toggle("takes-text", frame.takesText);
    for (const button of document.querySelectorAll("button")) {
      if (button.classList.contains("for-map")) button.disabled = frame.cursor === null;
    }
    const keys = frame.namedKeys();
    const shown = JSON.stringify(keys);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const [isMap, isList] = [frame.cursor !== null, keys.length > MOST_CHOICES];
    keys.sort((a, b) => rank(a.row, isMap, isList) - rank(b.row, isMap, isList));
    const labels = keys.map(({ label }) => label);
    const labelled = keys.filter(
      ({ label }, at) => labels.indexOf(label) === at && !FIXED.test(label),
    );
    this.#named.replaceChildren(...labelled.flatMap((key) => this.#buttonsFor(key, shown)));
    this.#named.scrollTop = 0;
  }

  /** @param {import("./frame.js").NamedKey} key @param {string} shown */
  #buttonsFor({ column, row, name, label, isChosen }, shown) {
    const [, first, last] = DIGITS.exec(label) ?? [];
    if (first) {
      const digits = [..."0123456789"].filter((digit) => digit >= first && digit <= last);
      return digits.map((digit) => makeButton(digit, () => this.#pressNamed(digit, shown)));
    }
    const button = makeButton(label, () => this.#pressNamed(`Click ${column} ${row}`, shown));
    if (label.startsWith(`${name} `)) {
      const cap = Object.assign(document.createElement("kbd"), { textContent: name });
      button.replaceChildren(cap, label.slice(name.length));
    }
    button.classList.toggle("chosen", isChosen);
    return [button];
  }

  /** @param {string} name @param {string} shown */
  #pressNamed(name, shown) {
    if (performance.now() - this.#lastPressed < SETTLING) return;
    this.#press(name);
    if (shown !== this.#shown) this.#lastPressed = performance.now();
  }
}
