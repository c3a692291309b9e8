// The browser's half of play_seeded.c: runs the page's own WebAssembly on an invented clock.
import * as letters from './letters.js';
import * as storage from './storage.js';
import * as system from './system.js';
import { game, load, open as openGame, start } from './wasm.js';

const FRAME_MS = 16.625;
const PIXELS = 320 * 240;
const unused = new Proxy({}, { get: () => () => 0 });
const code = fetch('caveman.wasm').then(response => response.arrayBuffer());

function hashPixels(at) {
  const pixels = new Uint32Array(game.memory.buffer, at, PIXELS);
  let hash = 0;
  for (let i = 0; i < PIXELS; i++) {
    const abgr = pixels[i];
    hash = Math.imul(hash ^ (abgr & 0xff00ff00 | (abgr & 0xff) << 16 | abgr >> 16 & 0xff), 16777619);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

let now;

export async function open(options) {
  now = 0;
  localStorage.clear();
  await load(await code, {
    system: { ...system, now: () => now }, storage, letters,
    link: unused, keyboard: unused, gamepads: unused, typing: unused, files: unused, downloads: unused,
  });
  openGame(options, null);
  start();
}

function frame(key) {
  now += FRAME_MS;
  if (key) {
    game.key(Math.abs(key), key > 0, false);
  }
  game.update();
  return game.draw();
}

export const play = keys => keys.forEach(frame);

// In one call, since Firefox's driver imports this afresh for each.
export async function hashFrames([options, keys]) {
  await open(options);
  return keys.map(key => hashPixels(frame(key)));
}
