// The picture: showing a frame, its size and place, and full screen.
import { F11, tap } from './keyboard.js';
import { element } from './notice.js';
import { game, status } from './wasm.js';

export const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
export const { width, height } = canvas;
const stage = element('main');
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const frame = Object.assign(document.createElement('canvas'), { width, height });
const framePen = /** @type {CanvasRenderingContext2D} */ (frame.getContext('2d', { alpha: false }));
const UNEVEN_BELOW = 4; // times the frame: from there on, one pixel more or less is not noticed
let fitted = false;
let enlargement = 1;

/**
 * Between two whole multiples, a browser makes some pixels wider than others. So it is given the
 * next multiple up, to smooth down. A phone's pixels are too small for that to be worth its battery.
 * @param {number} scale in pixels of the device
 */
function keepEven(scale) {
  const uneven = devicePixelRatio < 2 && scale < UNEVEN_BELOW && Math.abs(scale - Math.round(scale)) > 0.001;
  const wanted = uneven ? Math.ceil(scale) : 1;
  canvas.style.imageRendering = uneven ? 'auto' : '';
  if (wanted !== enlargement) {
    enlargement = wanted;
    Object.assign(canvas, { width: width * wanted, height: height * wanted });
    pen.imageSmoothingEnabled = false;
  }
}

/** Places the picture on whole pixels of the device, so that none of its own is blurred. */
function place() {
  const room = stage.getBoundingClientRect();
  const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const scale = (fitted || most < 1 ? most : Math.floor(most)) / devicePixelRatio;
  keepEven(scale * devicePixelRatio);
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
  const image = new ImageData(new Uint8ClampedArray(game.memory.buffer, pixels, 4 * width * height), width);
  if (enlargement === 1) {
    pen.putImageData(image, 0, 0);
  } else {
    framePen.putImageData(image, 0, 0);
    pen.drawImage(frame, 0, 0, canvas.width, canvas.height);
  }
  canvas.style.cursor = now.cursor ? '' : 'none';
  if (canvas.dataset.screen !== now.screen) {
    canvas.dataset.screen = now.screen;
    canvas.setAttribute('aria-label', `Caveman: ${now.screen}`);
  }
  if (document.documentElement.lang !== now.language) {
    document.documentElement.lang = now.language;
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
