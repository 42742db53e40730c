// The game's files, in the browser's storage. A file is a text with one character for each byte.
//
// Changes gather in this tab until the game next waits, and are then stored all together or not
// at all. Those that the browser refuses stay here, where the game still finds them.

const PREFIX = "fire-and-sword/";
/** A tab may not have seen what another stored in the last so many milliseconds. */
const LAG = 1000;

/** @typedef {string | null} Contents Null stands for no file. */
/** @typedef {"full" | "refused" | "conflict"} Trouble */

/** @param {string} name @returns {Contents} */
function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} name @param {Contents} contents */
function store(name, contents) {
  if (contents === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, contents);
}

export class Disk {
  /** @type {Map<string, {before: Contents, after: Contents}>} */
  #changes = new Map();
  #isCommitDue = false;
  /** The game that this tab saved last, and when. */
  #lastSave = { contents: "", time: -Infinity };
  /** Why some changes are in this tab only. @type {Trouble | null} */
  trouble = null;

  /** @param {string} name */
  read(name) {
    const change = this.#changes.get(name);
    return change ? change.after : stored(name);
  }

  /** @param {string} name @param {Contents} after */
  write(name, after) {
    const { before } = this.#changes.get(name) ?? { before: stored(name) };
    if (after === before) this.#changes.delete(name);
    else this.#changes.set(name, { before, after });
    this.#isCommitDue = true;
    if (after && name.endsWith(".SAV"))
      this.#lastSave = { contents: after, time: performance.now() };
  }

  /** Whether a change that comes from another tab now may have been made blind to this one's. */
  hasJustSaved() {
    return performance.now() - this.#lastSave.time < LAG;
  }

  /** This tab's last save, if no file holds it any more. */
  lostSave() {
    const { contents } = this.#lastSave;
    return this.names().some((name) => this.read(name) === contents) ? null : contents;
  }

  names() {
    const names = new Set([...storedNames(), ...this.#changes.keys()]);
    return [...names].filter((name) => this.read(name) !== null).sort();
  }

  /** The files that would go with this tab. */
  unstoredNames() {
    return [...this.#changes].filter(([, { after }]) => after !== null).map(([name]) => name);
  }

  /** Whether a game has been saved since the last commit. */
  hasNewSave() {
    return this.#isCommitDue && this.unstoredNames().some((name) => name.endsWith(".SAV"));
  }

  /** Stores the changes, and returns whether there were any. */
  commit() {
    if (!this.#isCommitDue) return false;
    this.#isCommitDue = false;
    this.trouble = this.#storeChanges();
    if (!this.trouble) this.#changes.clear();
    return true;
  }

  /** @returns {Trouble | null} */
  #storeChanges() {
    const changes = [...this.#changes];
    if (changes.some(([name, { before }]) => stored(name) !== before)) return "conflict";
    // Removals go first, as they make room.
    changes.sort(([, a], [, b]) => Number(b.after === null) - Number(a.after === null));
    const done = [];
    try {
      for (const [name, { before, after }] of changes) {
        store(name, after);
        done.unshift({ name, before });
      }
      return null;
    } catch (error) {
      for (const { name, before } of done) store(name, before);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "refused";
    }
  }
}
