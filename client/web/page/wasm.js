// The WebAssembly: loading it, what it exports, and reaching into its memory.

/**
 * The functions of client/web/exports.h. Text and bytes are addresses in `memory`.
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(block: number) => void} free
 * @property {(commandLine: number, home: number, linkLanguage: number, browserLanguages: number) => number} open
 * @property {() => number} start
 * @property {() => number} update
 * @property {() => number} draw
 * @property {() => number} status
 * @property {(frames: number) => number} sound
 * @property {() => number} sampleRate
 * @property {(codePoint: number) => number} glyph
 * @property {(english: number) => number} translate
 * @property {(key: number, down: boolean, repeat: boolean, alt?: boolean) => void} key
 * @property {(x: number, y: number, dragging: boolean) => void} point
 * @property {(x: number, y: number, secondary: boolean, touch: boolean) => void} press
 * @property {(amount: number) => void} wheel
 * @property {(pad: number, plugged: boolean, touch: boolean, letters?: number) => void} plug
 * @property {(pad: number, button: number, down: boolean) => void} padButton
 * @property {(pad: number, vertical: boolean, position: number) => void} padStick
 * @property {() => void} blur
 * @property {() => void} hide
 * @property {(text: number) => void} setTyped
 * @property {(name: number, bytes: number, size: number) => void} openFile
 */

/** @type {Game} */
export let game;

const BUTTON_COUNT = 7;
const BAD_FILE = 8; // WASI's EBADF
let printed = '';

/** A view, which holds only until the game is next called. @param {number} at @param {number} size */
export const bytesAt = (at, size) => new Uint8Array(game.memory.buffer, at, size);

/** @param {number} at @param {number} count */
export const wordsAt = (at, count) => new Uint32Array(game.memory.buffer, at, count);

/** @param {number} at */
export function textAt(at) {
  const rest = new Uint8Array(game.memory.buffer, at);
  return at ? new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))) : '';
}

/** Copies text or bytes in, followed by a zero. The caller frees them. @param {string | Uint8Array} data */
export function copyIn(data) {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const at = game.allocate(bytes.length + 1);
  bytesAt(at, bytes.length).set(bytes);
  return at;
}

/** The AppStatus of client/app/app.h. */
export function status() {
  const [screen, language, typed, names, ...flags] = wordsAt(game.status(), 11);
  const [fullscreen, fitted, typing, secret, playing, cursor, inMenu] = flags.map(Boolean);
  return {
    screen: textAt(screen), language: textAt(language), typed: textAt(typed),
    buttons: Array.from(wordsAt(names, BUTTON_COUNT), textAt),
    fullscreen, fitted, typing, secret, playing, cursor, inMenu,
  };
}
/** @typedef {ReturnType<typeof status>} Status */

/** The C library wants these, though the game uses it only to print why it stops. */
const wasi = {
  /** @param {number} _file @param {number} list @param {number} count @param {number} total */
  fd_write(_file, list, count, total) {
    let written = 0;
    for (let i = 0; i < count; i++) {
      const [at, size] = wordsAt(list + 8 * i, 2);
      printed += new TextDecoder().decode(bytesAt(at, size));
      written += size;
    }
    wordsAt(total, 1)[0] = written;
    return 0;
  },
  proc_exit() {
    throw new WebAssembly.RuntimeError(printed);
  },
};

/** @param {BufferSource} code @param {WebAssembly.Imports} imports */
export async function load(code, imports) {
  const system = new Proxy(wasi, { get: (known, name) => Reflect.get(known, name) ?? (() => BAD_FILE) });
  const { instance } = await WebAssembly.instantiate(code, { ...imports, wasi_snapshot_preview1: system });
  game = /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
  game._initialize();
}

/** @param {number} succeeded */
function check(succeeded) {
  if (!succeeded) {
    throw new Error(printed.split('\n')[0].replace(/^caveman: (--join: )?/, ''));
  }
}

/**
 * Reads the settings, and asks for the language that the game is to speak.
 * @param {string[]} options as on the desktop's command line
 * @param {string | null} home the link of the page's own server
 */
export function open(options, home) {
  const linkLanguage = new URLSearchParams(location.hash.slice(1)).get('lang') ?? '';
  check(game.open(copyIn(options.join('\n')), home ? copyIn(home) : 0, copyIn(linkLanguage),
    copyIn(navigator.languages.join())));
}

export const start = () => check(game.start());
