// Puts the page together, and starts the game.

import { Buttons } from "./buttons.js";
import { Disk } from "./disk.js";
import { embedded, find, setText } from "./elements.js";
import { Files, slotName } from "./files.js";
import { Frame } from "./frame.js";
import { listenToKeyboard } from "./keyboard.js";
import { Machine } from "./machine.js";
import { Painter } from "./painter.js";
import { Speaker } from "./speaker.js";
import { Transcript } from "./transcript.js";
import { View } from "./view.js";

function optionsInAddress() {
  const text = location.hash.slice(1);
  // A per cent sign that begins no character stands for itself.
  return text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`t=${run}`).get("t") ?? "");
}

/** The link's options for sight and sound. They hold whatever is played. */
function comforts() {
  return [...new Set(optionsInAddress().match(/\/(CGA|MONO|QUIET|FAST|C64)\b/gi))].join(" ");
}

/** @param {string} message */
function showEnding(message) {
  setText(find("last-words", HTMLElement), message);
  find("ending", HTMLElement).hidden = false;
}

class Page {
  #program;
  /** @type {Machine | null} */
  #machine = null;
  #press = (/** @type {string} */ name) => this.#machine?.press(name);
  #disk = new Disk();
  #frame = new Frame();
  #speaker = new Speaker();
  #painter = new Painter();
  #transcript = new Transcript();
  #view = new View(this.#press);
  #buttons = new Buttons(this.#frame, this.#press);
  #files = new Files(this.#disk, {
    examine: (contents) => this.#examine(contents),
    open: (option) => this.start(`${option} ${comforts()}`, false),
  });

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#program = program;
    listenToKeyboard(this.#press);
    addEventListener("hashchange", () => this.start(optionsInAddress(), false));
    addEventListener("pagehide", (event) => {
      // A page that is only set aside goes on where it was.
      if (!event.persisted) this.#machine?.hangUp();
    });
    find("again", HTMLElement).addEventListener("click", () => this.start(comforts(), true));
    const fullScreen = find("full-screen", HTMLElement);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.addEventListener("click", () => {
      find("menu", HTMLDialogElement).close();
      if (document.fullscreenElement) void document.exitFullscreen();
      else void document.documentElement.requestFullscreen();
    });
  }

  /** Ends the game in play, which keeps its orders, and starts again.
   * @param {string} options @param {boolean} isReturn */
  start(options, isReturn) {
    this.#machine?.hangUp();
    find("ending", HTMLElement).hidden = true;
    this.#frame.clear();
    this.#machine = new Machine(this.#program, {
      disk: this.#disk,
      frame: this.#frame,
      tone: (hertz) => this.#speaker.tone(hertz),
      download: (name) => this.#files.download(name),
      pickFile: () => this.#files.pick(),
      onStop: (ending) => this.#catchUp(ending),
    });
    this.#machine.play(options, isReturn);
  }

  /** @param {import("./machine.js").Ending | null} ending */
  #catchUp(ending) {
    if (!ending && !history.state && this.#disk.hasNewSave()) {
      history.replaceState({ hasSaved: true }, "");
    }
    this.#files.commit();
    if (this.#painter.paint(this.#frame)) {
      this.#transcript.update(this.#frame);
      this.#buttons.update(this.#frame);
    }
    this.#view.follow(ending ? null : this.#frame.cursor);
    if (ending) {
      this.#machine = null;
      this.#speaker.tone(0);
      showEnding(ending.message);
      find("again", HTMLElement).focus();
    }
  }

  /** Has a second copy of the game read a save, on a disk that holds nothing else.
   * @param {string} contents */
  #examine(contents) {
    const ignore = () => {};
    const read = (/** @type {string} */ name) => (name === slotName(0) ? contents : null);
    const disk = { read, write: ignore, names: () => [] };
    const devices = { tone: ignore, download: ignore, pickFile: ignore, onStop: ignore };
    return new Machine(this.#program, { ...devices, disk, frame: new Frame() }).examine(0);
  }
}

try {
  const packed = new Blob([embedded("program")]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  const page = new Page(await WebAssembly.compile(await unpacked.arrayBuffer()));
  // After a reload, a link that starts a game must not start another in place of the player's.
  page.start(optionsInAddress(), history.state?.hasSaved === true);
} catch (error) {
  showEnding(`This browser cannot run the game. ${error}`);
}
