// Letters both ways: the browser's for those that the game's font lacks, and the game's for buttons.
import { game, wordsAt } from './wasm.js';

// As in client/draw/font.h.
const WIDTH = 16;
const HEIGHT = 12;
const BASELINE = 9;
const ADVANCE_AT = 4;
const ROWS_AT = 8;
const INKED = 96; // of 255

/** @type {CanvasRenderingContext2D | null} */
let pen = null;

/** @param {number} at */
const rowsAt = at => new Uint16Array(game.memory.buffer, at, HEIGHT);

/** Returns the advance. @param {number} codePoint @param {number} at */
export function draw(codePoint, at) {
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) {
    return 0;
  }
  const letter = String.fromCodePoint(codePoint);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.font = `${HEIGHT}px sans-serif`;
  pen.fillText(letter, 0, BASELINE + 1, WIDTH); // tall letters fit only if they hang a little
  const { data } = pen.getImageData(0, 0, WIDTH, HEIGHT);
  const rows = rowsAt(at);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    rows[Math.floor(i / WIDTH)] |= Number(data[4 * i + 3] >= INKED) << (i % WIDTH);
  }
  return Math.max(1, Math.ceil(pen.measureText(letter).width));
}

/** @param {string} outline @param {number} width @param {number} scale */
function picture(outline, width, scale) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  made.setAttribute('viewBox', `0 0 ${width} ${HEIGHT}`);
  made.setAttribute('width', `${width * scale}`);
  made.setAttribute('height', `${HEIGHT * scale}`);
  made.appendChild(document.createElementNS(made.namespaceURI, 'path')).setAttribute('d', outline);
  return made;
}

/** A picture of `text` in the game's own font. @param {string} text @param {number} scale */
export function lettering(text, scale) {
  let outline = '';
  let left = 0;
  for (const letter of text) {
    const glyph = game.glyph(letter.codePointAt(0) ?? 0);
    for (const [y, row] of rowsAt(glyph + ROWS_AT).entries()) {
      for (let x = 0; row >> x; x++) {
        outline += row >> x & 1 ? `M${left + x} ${y}h1v1h-1z` : '';
      }
    }
    left += wordsAt(glyph + ADVANCE_AT, 1)[0];
  }
  return picture(outline, Math.max(left - 1, 0), scale);
}

/** @param {number} degrees clockwise from pointing right */
export function arrow(degrees) {
  const made = picture(`M3 0${'h1v1'.repeat(5)}h1v2h-1${'v1h-1'.repeat(5)}z`, HEIGHT, 2);
  made.style.transform = `rotate(${degrees}deg)`;
  return made;
}
