// Files in and out of the page: the list, downloads, the picker and drops.

import { find, fromBytes, makeButton, setText } from "./elements.js";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/** Files that keep their names, and the option that opens each kind. One with no option is read
 * when the game starts. A letter takes the last one's place every turn, so nobody is asked.
 * Any other file must be a save. @type {{name: RegExp, option?: string, replaces?: boolean}[]} */
const KINDS = [
  { name: /\.SCN$/, option: "/SCENARIO" },
  { name: /\.FSM$/, option: "/MAIL", replaces: true },
  { name: /^(FIRE\.CFG|FAME\.TXT|CAMPAIGN\.TXT)$/ },
];
const LARGEST_FILE = 64 * 1024;
/** Milliseconds in which all of another tab's changes arrive. */
const ARRIVAL = 300;

const TROUBLES = {
  full: "This browser's storage is full.",
  refused: "This browser does not let the page store anything.",
  conflict: "Another tab has changed the stored files.",
};

/** @param {number} slot */
export const slotName = (slot) => `GAME${slot}.SAV`;

/** A name that DOS would take, without what browsers and editors add. @param {string} name */
function dosName(name) {
  const bare = name.toUpperCase().replace(/(?<=\.\w{3})\.TXT$| ?\(\d+\)(?=\.)/g, "");
  const dot = bare.lastIndexOf(".");
  const stem = bare
    .slice(0, dot)
    .normalize("NFD")
    .replace(/[^\w-]/g, "");
  return (stem.slice(0, 8) || "FILE") + bare.slice(dot);
}

/**
 * @typedef {{news: string, option?: string}} Outcome What became of a file, and how to open it.
 * @typedef {object} Game
 * @property {(contents: string) => import("./machine.js").Ending} examine Reads it as slot 0.
 * @property {(option: string) => void} open
 */

export class Files {
  #menu = find("menu", HTMLDialogElement);
  #picker = find("picker", HTMLInputElement);
  #disk;
  #game;
  #rescueTimer = 0;
  /** The files as they were last downloaded. @type {Map<string, string | null>} */
  #downloaded = new Map();

  /** @param {import("./disk.js").Disk} disk @param {Game} game */
  constructor(disk, game) {
    this.#disk = disk;
    this.#game = game;
    const picker = this.#picker;
    find("pick", HTMLElement).addEventListener("click", () => this.pick());
    picker.addEventListener("change", () => {
      void this.#takeAll([...(picker.files ?? [])]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#takeAll([...(event.dataTransfer?.files ?? [])]);
    });
    addEventListener("storage", () => {
      this.#list();
      if (!disk.hasJustSaved()) return;
      clearTimeout(this.#rescueTimer);
      this.#rescueTimer = window.setTimeout(() => this.#rescue(), ARRIVAL);
    });
    addEventListener("beforeunload", (event) => {
      const isAtRisk = (/** @type {string} */ name) =>
        this.#downloaded.get(name) !== disk.read(name);
      if (disk.unstoredNames().some(isAtRisk)) event.preventDefault();
    });
    for (const button of document.querySelectorAll(".files")) {
      button.addEventListener("click", () => this.#show());
    }
  }

  /** Stores what has changed, or says that it could not. */
  commit() {
    if (!this.#disk.commit()) return;
    const { trouble } = this.#disk;
    const warning = trouble ? `${TROUBLES[trouble]} Download your game before you leave.` : "";
    setText(find("warning-text", HTMLElement), warning);
    find("warning", HTMLElement).hidden = !trouble;
    this.#list();
  }

  /** The storage has no lock, so of two tabs that save at one moment, one may undo the other. */
  #rescue() {
    const contents = this.#disk.lostSave();
    if (!contents) return;
    const { news } = this.#takeSave("this tab's game", contents);
    this.commit();
    this.#show(`Two tabs saved at the same moment: ${news}`);
  }

  pick() {
    this.#picker.click();
  }

  #show(news = "") {
    setText(find("outcome", HTMLElement), news);
    if (!this.#menu.open) this.#menu.showModal();
    this.#list();
  }

  /** Whose game a file holds, if it holds one. @param {string} name */
  #describe(name) {
    if (!name.endsWith(".SAV")) return name;
    const { code, message } = this.#game.examine(this.#disk.read(name) ?? "");
    return `${name}: ${code === 0 ? message : "damaged"}`;
  }

  #list() {
    if (!this.#menu.open) return;
    const unstored = this.#disk.unstoredNames();
    const items = this.#disk.names().map((name) => {
      const item = document.createElement("li");
      const label = document.createElement("span");
      label.textContent = this.#describe(name);
      if (unstored.includes(name)) label.append(" (in this tab only)");
      const download = makeButton("Download", () => this.download(name));
      const remove = makeButton("Delete", () => this.#remove(name));
      download.ariaLabel = `Download ${name}`;
      remove.ariaLabel = `Delete ${name}`;
      item.append(label, download, remove);
      return item;
    });
    find("files", HTMLElement).replaceChildren(...items);
  }

  /** @param {string} name */
  download(name) {
    const contents = this.#disk.read(name);
    if (contents === null) return;
    const link = document.createElement("a");
    link.href = `data:application/octet-stream;base64,${btoa(contents)}`;
    link.download = name;
    link.click();
    this.#downloaded.set(name, contents);
  }

  /** @param {string} name */
  #remove(name) {
    if (!confirm(`Delete ${name} for good?`)) return;
    this.#disk.write(name, null);
    this.commit();
  }

  /** Keeps the files. A single one is opened too. @param {File[]} files */
  async #takeAll(files) {
    if (files.length === 0) return;
    const outcomes = [];
    for (const file of files) outcomes.push(await this.#take(file));
    this.commit();
    const [{ option }] = outcomes;
    if (files.length === 1 && option) {
      this.#menu.close();
      this.#game.open(option);
    } else {
      this.#show(outcomes.map(({ news }) => news).join("\n"));
    }
  }

  /** @param {File} file @returns {Promise<Outcome>} */
  async #take(file) {
    if (file.size > LARGEST_FILE) {
      return { news: `${file.name} is too long: none of the game's files has over 64 KB.` };
    }
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return { news: `${file.name} cannot be read as a file.` };
    const contents = fromBytes(new Uint8Array(buffer));
    const name = dosName(file.name);
    const kind = KINDS.find((kind) => kind.name.test(name));
    if (!kind) return this.#takeSave(file.name, contents);
    const isFree = [null, contents].includes(this.#disk.read(name));
    if (!isFree && !kind.replaces && !confirm(`Replace this browser's ${name}?`)) {
      return { news: `${name} is left as it was.` };
    }
    this.#disk.write(name, contents);
    if (!kind.option) return { news: `${name} is kept. Reload the page to put it to use.` };
    return { news: `${file.name} is kept as ${name}.`, option: `${kind.option}:${name}` };
  }

  /** @param {string} name @param {string} contents @returns {Outcome} */
  #takeSave(name, contents) {
    const { code, message } = this.#game.examine(contents);
    if (code !== 0) return { news: message.replace(slotName(0), () => name) };
    const holding = (/** @type {string | null} */ wanted) =>
      SLOTS.find((slot) => this.#disk.read(slotName(slot)) === wanted);
    const slot = holding(contents) ?? holding(null);
    if (slot === undefined) return { news: `No slot is free for ${name}. Delete a save first.` };
    this.#disk.write(slotName(slot), contents);
    return { news: `${name} is kept as ${slotName(slot)}.`, option: `/LOAD:${slot}` };
  }
}
