// Text. A real field does the editing, which brings the phone's keyboard, input methods and pasting.
// The game is told what it holds.
import { LEFT, RETURN, tap } from './keyboard.js';
import { element, notify } from './notice.js';
import * as touch from './touch.js';
import { copyIn, game, status, textAt } from './wasm.js';
import { tr } from './words.js';

const form = element('form');
const field = /** @type {HTMLInputElement} */ (element('input'));
let composing = false;
let told = '';

const fieldState = () => `${field.selectionStart} ${field.selectionEnd} ${field.value}`;

function tellGame() {
  if (form.hidden || told === fieldState()) {
    return;
  }
  const text = copyIn(field.value);
  game.setTyped(text);
  game.free(text);
  [...field.value.slice(field.selectionEnd ?? field.value.length)].forEach(() => tap(LEFT));
  told = fieldState();
}

/** Opens and closes the field, and takes what the game has made of its text. */
export function follow() {
  tellGame();
  const { typing, typed, secret } = status();
  const opening = typing && form.hidden;
  if (!typing && !form.hidden) {
    field.blur();
    composing = false;
  }
  form.hidden = !typing;
  if (opening || (typing && !composing && field.value !== typed)) {
    field.type = secret ? 'password' : 'text';
    field.value = typed;
    if (opening) {
      // Translators: what a screen reader calls the field that one types in.
      field.setAttribute('aria-label', tr('Text'));
      element('form button').textContent = tr('Done');
      field.focus({ preventScroll: true });
      field.select();
    }
    told = fieldState();
  }
}

/** A phone shows its keyboard only for a field that takes the focus as a finger lifts. */
export function refocus() {
  if (!form.hidden) {
    field.focus({ preventScroll: true });
  }
}

/** Plain http has no `navigator.clipboard`, but still has the older way. @param {number} at */
export function copy(at) {
  const text = textAt(at);
  const holder = document.body.appendChild(document.createElement('textarea'));
  holder.value = text;
  holder.readOnly = true;
  holder.select();
  if (!document.execCommand('copy')) {
    notify(tr('This browser would not copy the link: %s', text));
  }
  holder.remove();
}

export async function paste() {
  try {
    field.setRangeText(await navigator.clipboard.readText(), field.selectionStart ?? 0,
      field.selectionEnd ?? 0, 'end');
  } catch {
    notify(tr('To paste, press Ctrl+V, or hold a finger on the text field.'));
  }
}

export function listen() {
  field.addEventListener('input', tellGame);
  field.addEventListener('compositionstart', () => { composing = true; });
  field.addEventListener('compositionend', () => { composing = false; });
  form.addEventListener('submit', event => {
    event.preventDefault();
    tellGame();
    if (touch.isShown()) {
      touch.tapStart();
    } else {
      tap(RETURN);
    }
    follow();
  });
}
