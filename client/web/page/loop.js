// Keeps the game going: a frame when the display wants one, and an update whenever a tick is due or
// a packet comes.
import * as gamepads from './gamepads.js';
import * as link from './link.js';
import * as screen from './screen.js';
import * as sound from './sound.js';
import * as touch from './touch.js';
import * as typing from './typing.js';
import { game, status } from './wasm.js';

let timer = 0;
let stopped = false;

/**
 * Out of sight, a page stays in its lobby for as long as the browser lets it run. But it drops out
 * of a match without a goodbye, so that the server pauses and holds the seat.
 */
function isAsleep() {
  return document.hidden && !status().inMenu && status().screen !== 'lobby';
}

function update() {
  clearTimeout(timer);
  if (stopped || isAsleep()) {
    link.hangUp();
  } else {
    timer = setTimeout(update, Math.ceil(game.update()));
  }
}

function frame() {
  if (stopped) {
    return;
  }
  gamepads.poll();
  typing.follow();
  update();
  const now = status();
  touch.letter(now);
  screen.show(now, touch.isShown());
  requestAnimationFrame(frame);
}

function followVisibility() {
  if (document.hidden) {
    touch.releaseAll();
    game.blur();
    game.hide();
    sound.pause();
  } else {
    sound.resume();
  }
  update();
}

/** Does what a browser allows only in answer to the user. */
function answerUser() {
  sound.wake();
  screen.followFullscreen();
  typing.follow();
  typing.refocus();
}

export function stop() {
  stopped = true;
  sound.pause();
  update();
}

export function run() {
  link.hooks.onPacket = update;
  document.addEventListener('visibilitychange', followVisibility);
  for (const kind of ['keydown', 'pointerup', 'touchend']) {
    addEventListener(kind, answerUser);
  }
  frame();
}
