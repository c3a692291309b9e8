// The mouse, and a finger on the picture.
import { canvas, height, width } from './screen.js';
import { game, status } from './wasm.js';

const ROW = 13; // a menu's, in the picture's pixels
const TAP_REACH = 8;
const WHEEL_NOTCH = 50;

/**
 * A finger taps if it lifts where it landed. Else it scrolls up and down, or drags sideways.
 * On the editor's level it draws, from the moment that it lands.
 * @type {{id: number, x: number, y: number, does: 'tap' | 'scroll' | 'drag' | 'draw'} | null}
 */
let finger = null;
let wheeled = 0;

/** @param {MouseEvent} event */
function spotOf(event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.floor((event.clientX - box.left) * width / box.width),
    y: Math.floor((event.clientY - box.top) * height / box.height),
  };
}

/** @param {PointerEvent} event */
function down(event) {
  const { x, y } = spotOf(event);
  if (event.pointerType !== 'mouse') {
    if (finger?.does === 'draw' && !event.isPrimary) {
      return; // the side of a hand
    }
    finger = { id: event.pointerId, x, y, does: status().screen === 'editor' ? 'draw' : 'tap' };
    if (finger.does === 'draw') {
      game.press(x, y, false, true);
    }
  } else if (event.button === 0 || event.button === 2) {
    game.press(x, y, event.button === 2, false);
  }
}

/** @param {PointerEvent} event */
function move(event) {
  const { x, y } = spotOf(event);
  if (event.pointerType === 'mouse') {
    game.point(x, y, event.buttons === 1);
  }
  if (finger?.id !== event.pointerId) {
    return;
  }
  if (finger.does === 'tap' && Math.abs(y - finger.y) > TAP_REACH) {
    finger.does = 'scroll';
  } else if (finger.does === 'tap' && Math.abs(x - finger.x) > 2 * TAP_REACH) {
    finger.does = 'drag';
  }
  if (finger.does === 'drag' || finger.does === 'draw') {
    game.point(x, finger.does === 'draw' ? y : finger.y, true);
  }
  while (finger.does === 'scroll' && Math.abs(y - finger.y) >= ROW) {
    game.wheel(Math.sign(y - finger.y));
    finger.y += Math.sign(y - finger.y) * ROW;
  }
}

/** @param {PointerEvent} event */
function up(event) {
  if (finger?.id !== event.pointerId) {
    return;
  }
  if (finger.does === 'tap') {
    game.press(finger.x, finger.y, false, true);
  }
  finger = null;
}

/** A touchpad sends many small steps where a wheel sends one. @param {WheelEvent} event */
function wheel(event) {
  wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_NOTCH;
  if (Math.abs(wheeled) >= WHEEL_NOTCH) {
    game.wheel(-Math.sign(wheeled));
    wheeled = 0;
  }
}

export function listen() {
  canvas.addEventListener('pointerdown', down);
  canvas.addEventListener('pointermove', move);
  canvas.addEventListener('pointerup', up);
  canvas.addEventListener('wheel', wheel, { passive: true });

  // Nothing scrolls, zooms, takes the focus or opens a menu, except where there is text.
  for (const kind of ['touchstart', 'touchmove', 'mousedown', 'contextmenu', 'gesturestart']) {
    addEventListener(kind, event => {
      if (!(event.target instanceof Element && event.target.closest('form, #notice, #cover'))) {
        event.preventDefault();
      }
    }, { passive: false });
  }
}
