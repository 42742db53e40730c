// Paints the cells on the canvas, sharp at any size.

import { embedded, find } from "./elements.js";
import { COLUMNS, ROWS, inkOf, paperOf } from "./frame.js";

const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;
const WIDTH = COLUMNS * CELL_WIDTH;
const HEIGHT = ROWS * CELL_HEIGHT;
/** From so many pixels to a dot, nobody sees that some dots have one more. */
const FINE = 4;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export class Painter {
  #canvas = find("screen", HTMLCanvasElement);
  #font = embedded("font");
  #dots = new ImageData(WIDTH, HEIGHT);
  /** The screen with one pixel to a dot. */
  #plain = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  #painted = new Int32Array(COLUMNS * ROWS).fill(-1);
  #hadPictures = false;

  constructor() {
    this.#dots.data.fill(0xff);
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
  }

  /** Returns whether anything had changed. @param {import("./frame.js").Frame} frame */
  paint(frame) {
    if (frame.hasPictures !== this.#hadPictures) this.#painted.fill(-1);
    this.#hadPictures = frame.hasPictures;
    let hasChanged = false;
    frame.cells.forEach((cell, at) => {
      if (cell === this.#painted[at]) return;
      this.#painted[at] = cell;
      this.#paintCell(frame, at);
      hasChanged = true;
    });
    if (hasChanged) {
      contextOf(this.#plain).putImageData(this.#dots, 0, 0);
      this.#enlarge();
    }
    return hasChanged;
  }

  /** @param {import("./frame.js").Frame} frame @param {number} at */
  #paintCell(frame, at) {
    const cell = frame.cells[at];
    const code = cell & 0xff;
    const picture = frame.hasPictures ? frame.pictures.get(code) : undefined;
    const rows = picture ?? this.#font.subarray(code * CELL_HEIGHT);
    const ink = frame.colours[inkOf(cell)];
    const paper = frame.colours[paperOf(cell)];
    const corner = Math.floor(at / COLUMNS) * CELL_HEIGHT * WIDTH + (at % COLUMNS) * CELL_WIDTH;
    const bytes = this.#dots.data;
    for (let y = 0; y < CELL_HEIGHT; y++) {
      for (let x = 0; x < CELL_WIDTH; x++) {
        const colour = rows[y] & (0x80 >> x) ? ink : paper;
        const dot = (corner + y * WIDTH + x) * 4;
        bytes[dot] = colour[0];
        bytes[dot + 1] = colour[1];
        bytes[dot + 2] = colour[2];
      }
    }
  }

  // The dots are enlarged a whole number of times, and the browser shrinks that a little. So all
  // are of one size, and only their edges blend.
  #resize() {
    const scale = (this.#canvas.clientWidth * devicePixelRatio) / WIDTH;
    const times = scale >= FINE ? 1 : Math.max(1, Math.ceil(scale));
    this.#canvas.style.imageRendering = scale >= FINE ? "pixelated" : "auto";
    this.#canvas.width = WIDTH * times;
    this.#canvas.height = HEIGHT * times;
    this.#enlarge();
  }

  #enlarge() {
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#plain, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
