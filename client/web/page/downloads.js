// Files that are fetched only once the game needs them: a translation, or some wide letters.
import { copyIn, textAt, wordsAt } from './wasm.js';

const RETRY_MS = 3000;
const NOT_FOUND = 404;

/** Each file's address in the game's memory, which is 0 until it has come. @type {Map<string, number[]>} */
const files = new Map();
/** @type {Promise<void>[]} */
const requests = [];

/** @param {string} name */
async function request(name) {
  try {
    const response = await fetch(name, { cache: 'no-cache' });
    if (!response.ok && response.status !== NOT_FOUND) {
      throw new Error(response.statusText);
    }
    const bytes = new Uint8Array(response.ok ? await response.arrayBuffer() : new ArrayBuffer(0));
    files.set(name, [copyIn(bytes), bytes.length]);
  } catch {
    setTimeout(() => files.delete(name), RETRY_MS); // the game keeps asking
  }
}

/** Returns the file's address, and writes its size. @param {number} nameAt @param {number} sizeAt */
export function get(nameAt, sizeAt) {
  const name = textAt(nameAt);
  if (!files.has(name)) {
    files.set(name, [0, 0]);
    requests.push(request(name));
  }
  const [at, size] = files.get(name) ?? [];
  wordsAt(sizeAt, 1)[0] = size;
  return at;
}

/** Resolves when all that has been asked for has come or failed. */
export const settled = () => Promise.all(requests.splice(0));
