// Handing files to the user, and taking those that are picked or dropped.
import { notify } from './notice.js';
import { bytesAt, copyIn, game, textAt } from './wasm.js';
import { tr } from './words.js';

const FILE_MAX_MB = 16;
const DOWNLOAD_MS = 60000;

/** @param {number} name @param {number} at @param {number} size */
export function save(name, at, size) {
  const link = document.createElement('a');
  link.download = textAt(name);
  link.href = URL.createObjectURL(new Blob([bytesAt(at, size).slice()], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** @param {FileList | null | undefined} files */
async function open(files) {
  for (const file of Array.from(files ?? [])) {
    if (file.size > FILE_MAX_MB << 20) {
      notify(tr('%s is too large: the limit is %d MB.', file.name, FILE_MAX_MB));
      continue;
    }
    const contents = await file.arrayBuffer().catch(() => notify(tr('%s cannot be read.', file.name)));
    if (contents) {
      const [name, bytes] = [copyIn(file.name), copyIn(new Uint8Array(contents))];
      game.openFile(name, bytes, contents.byteLength);
      game.free(name);
      game.free(bytes);
    }
  }
}

// It names no types, since a phone greys out any that it does not know.
const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });

export function ask() {
  picker.value = '';
  picker.click();
}

export function listen() {
  picker.addEventListener('change', () => open(picker.files));
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
}
