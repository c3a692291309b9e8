// Keys, by their place on the keyboard. client/input/key.h has the numbers, which are USB's.
import { bytesAt, game, status } from './wasm.js';

export const RETURN = 40;
const ESCAPE = 41;
export const F11 = 68;
export const LEFT = 80;
const F5 = 62;

/** @param {string} prefix @param {Iterable<string | number>} endings */
const series = (prefix, endings) => Array.from(endings, ending => prefix + ending).join(' ');

/** The browser's names for the keys from each number on. */
const RUNS = {
  4: `${series('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')} ${series('Digit', '1234567890')}
      Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash`,
  51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${series('F', '123456789')} F10 F11 F12
       PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown
       ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract
       NumpadAdd NumpadEnter ${series('Numpad', '1234567890')} NumpadDecimal IntlBackslash ContextMenu`,
  224: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
};
const KEYS = new Map(Object.entries(RUNS).flatMap(
  ([first, names]) => names.split(/\s+/).map((name, i) => [name, Number(first) + i])));

/** A page is told what is printed on a key only when it is pressed. @type {Map<number, string>} */
const caps = new Map();

/** @param {number} key @param {number} at @param {number} capacity */
export function cap(key, at, capacity) {
  new TextEncoder().encodeInto(caps.get(key) ?? '', bytesAt(at, capacity).fill(0).subarray(0, -1));
}

/** @param {number} key */
export function tap(key) {
  game.key(key, true, false);
  game.key(key, false, false);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = KEYS.get(event.code);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || key === F5;
  if (!key || event.isComposing) {
    return;
  }
  if (event.altKey && event.key === 'Enter') {
    event.preventDefault();
    game.key(key, true, event.repeat, true);
    return;
  }
  if (status().typing && (key !== ESCAPE || event.repeat)) {
    if (event.repeat && event.key === 'Enter') {
      event.preventDefault(); // it is still held from opening the field
    }
    return; // the field has it
  }
  if (!isShortcut) {
    event.preventDefault();
  }
  if (/^\S$/u.test(event.key) && !event.shiftKey && !isShortcut && event.location === 0) {
    caps.set(key, event.key.toUpperCase());
  }
  game.key(key, true, event.repeat, event.altKey || event.metaKey);
}

export function listen() {
  addEventListener('keydown', press);
  addEventListener('keyup', event => game.key(KEYS.get(event.code) ?? 0, false, false));
  addEventListener('blur', () => game.blur());
}
