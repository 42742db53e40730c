// The calls that the game makes on files, as `imports.rs` declares them.

import { fromBytes, toBytes } from "./elements.js";

const MISSING = -1;
const TAKEN = -2;
const NO_DIRECTORY = -3;

/**
 * @param {Pick<import("./disk.js").Disk, "read" | "write">} disk
 * @param {(at: number, length: number) => Uint8Array} memory
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function fileCalls(disk, memory) {
  /** @type {({name: string, contents: string, position: number, isNew: boolean} | null)[]} */
  const files = [];

  /** @param {number} at @param {number} length @param {(name: string) => number} action */
  function withName(at, length, action) {
    const name = new TextDecoder().decode(memory(at, length)).toUpperCase();
    return /[/\\:]/.test(name) ? NO_DIRECTORY : action(name);
  }

  /** @param {string} name @param {string | null} contents @param {boolean} isNew */
  function hold(name, contents, isNew) {
    if (contents === null) return MISSING;
    const handle = files.includes(null) ? files.indexOf(null) : files.length;
    files[handle] = { name, contents, position: 0, isNew };
    return handle;
  }

  /** @param {number} handle */
  function held(handle) {
    const file = files[handle];
    if (!file) throw new Error("The game used a file that is not open.");
    return file;
  }

  /** @param {string} name */
  function remove(name) {
    if (disk.read(name) === null) return MISSING;
    disk.write(name, null);
    return 0;
  }

  /** @param {string} from @param {string} to */
  function rename(from, to) {
    if (disk.read(from) === null) return MISSING;
    if (disk.read(to) !== null) return TAKEN;
    disk.write(to, disk.read(from));
    return remove(from);
  }

  return {
    open: (at, length) => withName(at, length, (name) => hold(name, disk.read(name), false)),
    create: (at, length) => withName(at, length, (name) => hold(name, "", true)),
    remove: (at, length) => withName(at, length, remove),
    rename: (fromAt, fromLength, toAt, toLength) =>
      withName(fromAt, fromLength, (from) => withName(toAt, toLength, (to) => rename(from, to))),
    read(handle, at, room) {
      const file = held(handle);
      const part = file.contents.slice(file.position, file.position + room);
      memory(at, room).set(toBytes(part));
      file.position += part.length;
      return part.length;
    },
    write(handle, at, length) {
      held(handle).contents += fromBytes(memory(at, length));
    },
    close(handle) {
      const file = held(handle);
      if (file.isNew) disk.write(file.name, file.contents);
      files[handle] = null;
    },
  };
}
