// The game's files, for shared/platform/web/files.c. Each is one item, named by its path, whose
// value is the time in seconds, a colon, and a character for each byte.
import { notify } from './notice.js';
import { bytesAt, textAt } from './wasm.js';
import { tr } from './words.js';

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>} Store */

export const TICKETS = 'caveman/tickets/';
const UNKEPT_REPLAYS = 'caveman/replays';
const CHUNK_BYTES = 8192; // few enough to be a function's arguments

/** Stands in for storage that is blocked. Like the real thing, its own keys are the items'. */
function memoryStore() {
  const store = Object.create({
    getItem: (/** @type {string} */ key) => store[key] ?? null,
    setItem: (/** @type {string} */ key, /** @type {string} */ value) => { store[key] = value; },
    removeItem: (/** @type {string} */ key) => { delete store[key]; },
  });
  return /** @type {Store} */ (store);
}

/** @param {'localStorage' | 'sessionStorage'} name @returns {Store | null} */
function openStore(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}

const lasting = openStore('localStorage');
const shared = lasting ?? memoryStore();
export const ofThisTab = openStore('sessionStorage') ?? memoryStore();

export function warnIfBlocked() {
  if (!lasting) {
    notify(tr('This browser blocks storage, so settings, scores and replays last only until you leave.'));
  }
}

/** @param {string} path */
const storeOf = path => (path.startsWith(TICKETS) ? ofThisTab : shared);

/** @param {string} path */
function get(path) {
  const value = storeOf(path).getItem(path);
  const colon = value?.indexOf(':') ?? -1;
  return value === null ? null
    : { seconds: Number(value.slice(0, Math.max(colon, 0))) || 0, data: value.slice(colon + 1) };
}

/** @param {string} folder */
function namesIn(folder) {
  return Object.keys(storeOf(`${folder}/`))
    .filter(path => path.startsWith(`${folder}/`) && !path.includes('/', folder.length + 1))
    .map(path => path.slice(folder.length + 1))
    .sort();
}

/** @param {string} path @param {string} value */
function tryToSet(path, value) {
  try {
    storeOf(path).setItem(path, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * When the storage is full, the oldest replays that are not kept make room.
 * If even that is not enough, they are put back.
 * @param {string} path @param {string} value
 */
function set(path, value) {
  if (tryToSet(path, value)) {
    return true;
  }
  const removed = new Map();
  for (const old of namesIn(UNKEPT_REPLAYS).map(name => `${UNKEPT_REPLAYS}/${name}`)) {
    removed.set(old, shared.getItem(old));
    shared.removeItem(old);
    if (tryToSet(path, value)) {
      return true;
    }
  }
  removed.forEach((was, old) => tryToSet(old, was));
  return false;
}

/** @param {number} path */
export const size = path => get(textAt(path))?.data.length ?? -1;

/** @param {number} path */
export const modified = path => get(textAt(path))?.seconds ?? -1;

/** @param {number} path @param {number} at @param {number} capacity */
export function read(path, at, capacity) {
  const data = get(textAt(path))?.data ?? '';
  const bytes = bytesAt(at, Math.min(capacity, data.length));
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = data.charCodeAt(i);
  }
  return bytes.length;
}

/** @param {number} path @param {number} at @param {number} count */
export function write(path, at, count) {
  let value = `${Math.floor(Date.now() / 1000)}:`;
  for (let done = 0; done < count; done += CHUNK_BYTES) {
    const chunk = bytesAt(at + done, Math.min(CHUNK_BYTES, count - done));
    value += Reflect.apply(String.fromCharCode, null, chunk);
  }
  return set(textAt(path), value);
}

/** @param {number} path */
export function remove(path) {
  storeOf(textAt(path)).removeItem(textAt(path));
}

/** @param {number} from @param {number} to */
export function rename(from, to) {
  const value = storeOf(textAt(from)).getItem(textAt(from)) ?? '';
  remove(from); // first, so that it needs no more room
  if (set(textAt(to), value)) {
    return true;
  }
  tryToSet(textAt(from), value);
  return false;
}

/** @param {number} folder @param {number} at @param {number} capacity */
export function list(folder, at, capacity) {
  const names = new TextEncoder().encode(namesIn(textAt(folder)).map(name => `${name}\0`).join(''));
  bytesAt(at, capacity).set(names.subarray(0, capacity));
  return names.length;
}
