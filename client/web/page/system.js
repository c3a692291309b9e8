// Time and chance, for shared/platform/web.
import { bytesAt } from './wasm.js';

export const now = () => performance.now();
export const date = () => Date.now();

/** In seconds east of Greenwich. @param {number} when */
export const zoneOffset = when => new Date(when).getTimezoneOffset() * -60;

/** @param {number} at @param {number} size */
export function random(at, size) {
  crypto.getRandomValues(bytesAt(at, size));
}
