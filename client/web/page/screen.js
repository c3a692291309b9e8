// The picture: showing a frame, its size and place, and full screen.
import { F11, tap } from './keyboard.js';
import { element } from './notice.js';
import { game, status } from './wasm.js';

export const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
const { width, height } = canvas;
const stage = element('main');
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
let fitted = false;

/** Places the picture on whole pixels of the device, so that none of its own is blurred. */
function place() {
  const room = stage.getBoundingClientRect();
  const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const scale = (fitted || most < 1 ? most : Math.floor(most)) / devicePixelRatio;
  /** @param {number} length */
  const snap = length => `${Math.floor(length * devicePixelRatio + 0.01) / devicePixelRatio}px`;
  Object.assign(canvas.style, {
    width: snap(width * scale), left: snap((room.width - width * scale) / 2),
    height: snap(height * scale), top: snap((room.height - height * scale) / 2),
  });
}

/** @param {import('./wasm.js').Status} now @param {boolean} small a phone has no room to waste */
export function show(now, small) {
  const pixels = game.draw();
  pen.putImageData(new ImageData(new Uint8ClampedArray(game.memory.buffer, pixels, 4 * width * height), width), 0, 0);
  canvas.style.cursor = now.cursor ? '' : 'none';
  if (canvas.dataset.screen !== now.screen) {
    canvas.dataset.screen = now.screen;
    canvas.setAttribute('aria-label', `Caveman: ${now.screen}`);
  }
  if (fitted !== (now.fitted || small)) {
    fitted = !fitted;
    place();
  }
}

/** A browser allows this only just after the user has pressed something. */
export function followFullscreen() {
  const wanted = status().fullscreen;
  if (document.fullscreenEnabled && wanted !== Boolean(document.fullscreenElement)) {
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
}

export function listen() {
  new ResizeObserver(place).observe(stage);
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement && status().fullscreen) {
      tap(F11); // the user left it by the browser's own means
    }
  });
}
