// The screen under a mouse or a finger. Where the squares are too small for a finger, a touch on
// the map first enlarges it.

import { find } from "./elements.js";
import { BAR_ROW, COLUMNS, ROWS } from "./frame.js";

const SQUARES_ACROSS = COLUMNS / 2;
// Sizes are in CSS pixels.
const SMALLEST_TARGET = 30;
/** A finger that moves further than this is dragging. */
const TREMOR = 12;
/** The enlarged map scrolls to keep so many squares beyond the cursor. */
const MARGIN_SQUARES = 1.5;
/** Milliseconds after which a touch is a right click. */
const LONG_TOUCH = 500;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class View {
  #window = find("view", HTMLElement);
  #canvas = find("screen", HTMLCanvasElement);
  #zoomButton = find("zoom", HTMLButtonElement);
  #press;
  #wantsZoom = false;
  /** Whether the player has looked away from the cursor since it last moved. */
  #isPanned = false;
  /** @type {number | null} */
  #cursor = null;
  /** @type {PointerEvent | null} */
  #touch = null;
  #touchTimer = 0;

  /** @param {(name: string) => void} press */
  constructor(press) {
    this.#press = press;
    const canvas = this.#canvas;
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => this.#onDown(event));
    canvas.addEventListener("pointermove", (event) => {
      if (this.#isDrag(event)) clearTimeout(this.#touchTimer);
    });
    canvas.addEventListener("pointerup", (event) => this.#onUp(event));
    canvas.addEventListener("pointercancel", () => this.#forgetTouch());
    new ResizeObserver(() => {
      if (this.#cursor !== null && !this.#isPanned) this.#reveal(this.#cursor, MARGIN_SQUARES);
    }).observe(this.#window);
    // A screen reader passes keys on only while the focus is in an application.
    this.#window.focus();
    this.#zoomButton.addEventListener("click", () => this.#zoom(!this.#wantsZoom, this.#cursor));
  }

  /** Keeps the map's cursor in sight. Other screens are shown whole. @param {number | null} cursor */
  follow(cursor) {
    if (cursor === this.#cursor) return;
    const wasMap = this.#cursor !== null;
    this.#cursor = cursor;
    this.#isPanned = false;
    document.body.classList.toggle("map", cursor !== null);
    if (wasMap && cursor !== null) this.#reveal(cursor, MARGIN_SQUARES);
    else this.#zoom(this.#wantsZoom, cursor);
  }

  /** @param {boolean} isWanted @param {number | null} cell The one to have in the middle. */
  #zoom(isWanted, cell) {
    this.#wantsZoom = isWanted;
    this.#zoomButton.textContent = isWanted ? "Zoom out" : "Zoom in";
    document.body.classList.toggle("zoomed", isWanted && cell !== null);
    if (cell !== null) this.#reveal(cell, Infinity);
  }

  get #squareSize() {
    return this.#canvas.clientWidth / SQUARES_ACROSS;
  }

  /** @param {number} cell @param {number} margin In squares. */
  #reveal(cell, margin) {
    const size = this.#squareSize;
    /** @param {number} scroll @param {number} square @param {number} length */
    const scrolled = (scroll, square, length) => {
      const middle = (square + 0.5) * size;
      const room = Math.min((margin + 0.5) * size, length / 2);
      return clamp(scroll, middle + room - length, middle - room);
    };
    const view = this.#window;
    view.scrollLeft = scrolled(view.scrollLeft, (cell % COLUMNS) >> 1, view.clientWidth);
    view.scrollTop = scrolled(view.scrollTop, Math.floor(cell / COLUMNS), view.clientHeight);
  }

  /** @param {PointerEvent} event */
  #place(event) {
    const box = this.#canvas.getBoundingClientRect();
    const column = Math.floor(((event.clientX - box.left) / box.width) * COLUMNS);
    const row = Math.floor(((event.clientY - box.top) / box.height) * ROWS);
    return { column: clamp(column, 0, COLUMNS - 1), row: clamp(row, 0, ROWS - 1) };
  }

  /** @param {string} kind @param {{column: number, row: number}} place */
  #click(kind, { column, row }) {
    this.#press(`${kind} ${column} ${row}`);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    this.#forgetTouch();
    if (event.pointerType === "mouse") {
      const kind = ["Click", "", "RightClick"][event.button];
      if (kind) this.#click(kind, this.#place(event));
    } else if (event.isPrimary) {
      this.#touch = event;
      this.#isPanned = true;
      this.#touchTimer = window.setTimeout(() => {
        this.#forgetTouch();
        this.#click("RightClick", this.#place(event));
      }, LONG_TOUCH);
    }
  }

  /** @param {PointerEvent} event */
  #isDrag(event) {
    const start = this.#touch ?? event;
    return Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > TREMOR;
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    if (!this.#touch) return;
    const from = this.#place(this.#touch);
    const to = this.#place(event);
    const isDrag = this.#isDrag(event);
    const isOnMap = this.#cursor !== null && from.row < BAR_ROW;
    this.#forgetTouch();
    if (isDrag) {
      // A right click brings its square to the middle.
      const column = clamp(COLUMNS / 2 + from.column - to.column, 0, COLUMNS - 1);
      const row = clamp(BAR_ROW / 2 + from.row - to.row, 0, BAR_ROW - 1);
      if (isOnMap) this.#click("RightClick", { column, row });
    } else if (isOnMap && this.#squareSize < SMALLEST_TARGET) {
      this.#zoom(true, from.row * COLUMNS + from.column);
    } else {
      this.#click("Click", from);
    }
  }

  #forgetTouch() {
    clearTimeout(this.#touchTimer);
    this.#touch = null;
  }
}
