// A real keyboard, and the field that brings up a phone's.

import { find } from "./elements.js";

/** The keys with names that the game takes. F5 and those above it stay the browser's. */
const GAME_KEY =
  /^(Enter|Escape|Backspace|Tab|Insert|Delete|Clear|Arrow\w+|Home|End|Page\w+|F[1-4])$/;
/** Held down, these would end turns, answer questions or leave the game. */
const NEVER_REPEATED = /^(Enter|Escape|[ qy])$/i;
/** What a button or a field needs for itself. */
const CONTROLS_KEY = /^(Enter|Tab| )$/;

/** The game's name for a key, unless the key is the browser's. @param {KeyboardEvent} event */
function keyName(event) {
  const isCharacter = [...event.key].length === 1;
  // AltGr and a Mac's Option key make characters, and look like Alt.
  const isComposed = event.getModifierState("AltGraph") || (event.altKey && event.key > "\x7F");
  if (isCharacter && isComposed) return event.key;
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (event.key.toLowerCase() === "z") return event.shiftKey ? "Redo" : "Undo";
    return event.key === "y" && event.ctrlKey ? "Redo" : null;
  }
  if (/^Numpad\d$/.test(event.code) && isCharacter) return `Numpad ${event.key}`;
  if (isCharacter) return event.key;
  if (event.shiftKey && (event.key === "Tab" || event.key === "Insert")) return null;
  return GAME_KEY.test(event.key) ? event.key : null;
}

/** @param {(name: string) => void} press */
function listenToField(press) {
  const field = find("typing", HTMLInputElement);
  /** What the game has been sent of the field's text. @type {string[]} */
  let sent = [];
  const clear = () => {
    field.value = "";
    sent = [];
  };
  // A phone's keyboard names no keys and rewrites whole words, so the difference is sent.
  field.addEventListener("input", () => {
    const typed = [...field.value];
    while (sent.some((character, at) => character !== typed[at])) {
      sent.pop();
      press("Backspace");
    }
    typed.slice(sent.length).forEach((character) => press(character));
    sent = typed;
  });
  field.addEventListener("keydown", (event) => {
    const isFinished = event.key === "Enter" || event.key === "Escape";
    if (isFinished || (event.key === "Backspace" && !field.value)) press(event.key);
    if (isFinished) field.blur();
  });
  field.addEventListener("blur", clear);
  field.addEventListener("paste", clear);
}

/** @param {(name: string) => void} press */
export function listenToKeyboard(press) {
  listenToField(press);
  let isControlAlone = false;
  addEventListener("keydown", (event) => {
    isControlAlone = event.key === "Control";
    const name = keyName(event);
    if (!name || document.querySelector("dialog[open]")) return;
    if (event.target instanceof HTMLInputElement) return;
    if (event.target instanceof HTMLButtonElement && CONTROLS_KEY.test(name)) return;
    event.preventDefault();
    if (!event.repeat) press(name);
    else if (!NEVER_REPEATED.test(name)) press(`Held ${name}`);
  });
  addEventListener("keyup", (event) => {
    if (isControlAlone && event.key === "Control") press("Control");
    isControlAlone = false;
  });
  for (const type of ["blur", "wheel", "pointerdown"]) {
    addEventListener(type, () => (isControlAlone = false), { passive: true });
  }
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const [line] = (event.clipboardData?.getData("text") ?? "").trim().split(/[\r\n]/, 1);
    for (const character of line.normalize().slice(0, 200)) press(`Pasted ${character}`);
  });
}
