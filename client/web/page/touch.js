// The buttons beside the picture, which the game takes for one more gamepad.
import { arrow, lettering } from './letters.js';
import { element } from './notice.js';
import { game, status } from './wasm.js';
import { tr, TRANSLATABLE } from './words.js';

export const TOUCH_PAD = -1;
const START = 9;
const REACH = 24; // a thumb that slips this far off a button still holds it

/** In the order of Input's bits. `plays` and `inMenus` are buttons of a standard gamepad. */
const BUTTONS = [
  { name: 'left', plays: 14, inMenus: 14, word: TRANSLATABLE('Left'), points: 180 },
  { name: 'right', plays: 15, inMenus: 15, word: TRANSLATABLE('Right'), points: 0 },
  { name: 'up', plays: 12, inMenus: 12, word: TRANSLATABLE('Up'), points: 270 },
  { name: 'down', plays: 13, inMenus: 13, word: TRANSLATABLE('Down'), points: 90 },
  { name: 'a', plays: 2, inMenus: 0, word: TRANSLATABLE('OK') },
  { name: 'b', plays: 1, inMenus: 1, word: TRANSLATABLE('Back') },
  { name: 'c', plays: 3, inMenus: 3, word: '' },
  { name: 'start', plays: START, inMenus: START, word: TRANSLATABLE('Start') },
].map(button => ({ ...button, face: element(`[data-button=${button.name}]`), sent: -1 }));
/** @typedef {typeof BUTTONS[number]} Button */

/** What each finger holds. @type {Map<number, Button | undefined>} */
const fingers = new Map();
let lettered = '';

export const isShown = () => document.body.classList.contains('touch');

function show() {
  if (!isShown()) {
    document.body.classList.add('touch');
    game.plug(TOUCH_PAD, true, true);
  }
}

/** Has each button say what it does just now. @param {import('./wasm.js').Status} now */
export function letter(now) {
  const start = now.screen === 'game' ? TRANSLATABLE('Menu') : 'Start';
  const words = now.playing ? [...now.buttons, start] : BUTTONS.map(button => button.word);
  if (!isShown() || lettered === `${now.language} ${words}`) {
    return;
  }
  lettered = `${now.language} ${words}`;
  document.body.classList.toggle('runs', words[2] !== 'Up');
  BUTTONS.forEach(({ name, face, word, points }, i) => {
    face.setAttribute('aria-label', tr(words[i]) || name);
    face.classList.toggle('idle', !words[i]);
    face.replaceChildren(points !== undefined && words[i] === word ? arrow(points) : lettering(tr(words[i]), 2));
    if (now.playing && name.length === 1) {
      face.append(lettering(name.toUpperCase(), 1)); // as a mode's own hints call it
    }
  });
}

/** @param {PointerEvent} event */
function nearest({ clientX: x, clientY: y }) {
  let found;
  let least = REACH;
  for (const button of BUTTONS) {
    const { left, right, top, bottom } = button.face.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance < least) {
      [found, least] = [button, distance];
    }
  }
  return found;
}

function tellGame() {
  const held = new Set(fingers.values());
  for (const button of BUTTONS) {
    if (!held.has(button) && button.sent >= 0) {
      game.padButton(TOUCH_PAD, button.sent, false);
      button.sent = -1;
    } else if (held.has(button) && button.sent < 0) {
      button.sent = status().playing ? button.plays : button.inMenus;
      game.padButton(TOUCH_PAD, button.sent, true);
    }
    button.face.classList.toggle('held', held.has(button));
  }
}

/** @param {PointerEvent} event */
function land(event) {
  if (event.pointerType === 'touch') {
    show();
  }
  if (isShown() && !(event.target instanceof Element && event.target.closest('canvas, form, #notice'))) {
    fingers.set(event.pointerId, nearest(event));
    tellGame();
  }
}

/** Only in play: in a menu, a thumb that rolls must not press twice. @param {PointerEvent} event */
function slide(event) {
  if (fingers.has(event.pointerId) && status().playing) {
    const button = nearest(event);
    fingers.set(event.pointerId, button?.name === 'start' ? fingers.get(event.pointerId) : button);
    tellGame();
  }
}

/** @param {PointerEvent} event */
function lift(event) {
  fingers.delete(event.pointerId);
  tellGame();
}

/** Stands for the Enter of a phone's keyboard, after which the game should still speak of touch. */
export function tapStart() {
  game.padButton(TOUCH_PAD, START, true);
  game.padButton(TOUCH_PAD, START, false);
}

export function releaseAll() {
  fingers.clear();
  tellGame();
}

export function listen() {
  if (matchMedia('(pointer: coarse)').matches) {
    show();
  }
  addEventListener('pointerdown', land);
  addEventListener('pointermove', slide);
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);
  addEventListener('blur', releaseAll);
}
