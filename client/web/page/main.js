// Fetches the game, and starts it: in the lobby of the server that the page came from, or else at
// the title screen.
import * as downloads from './downloads.js';
import * as files from './files.js';
import * as gamepads from './gamepads.js';
import * as keyboard from './keyboard.js';
import * as letters from './letters.js';
import * as link from './link.js';
import * as loop from './loop.js';
import { giveUp, uncover } from './notice.js';
import * as pointer from './pointer.js';
import * as screen from './screen.js';
import * as storage from './storage.js';
import * as system from './system.js';
import { claimTickets } from './tab.js';
import * as touch from './touch.js';
import * as typing from './typing.js';
import { load, open, start } from './wasm.js';
import { tr } from './words.js';

/** The browser's copy is used only if the host says that it is still the newest. */
const fetchGame = () => fetch('caveman.wasm', { cache: 'no-cache' });

/** The link of the game's server, or null if any other kind of host has served the page. */
async function findHome() {
  const response = await fetch('status.json', { cache: 'no-store' });
  const answer = await response.json().catch(() => null);
  return answer?.free_seats === undefined ? null : new URL('.', location.href).href;
}

/** A server may be upgraded while its page stays open. @param {string | null} version */
function reloadWhenOutdated(version) {
  let first = true;
  link.hooks.onOpen = async () => {
    const newest = first ? null : await fetchGame().catch(() => null);
    first = false;
    if (newest?.ok && newest.headers.get('ETag') !== version) {
      location.reload();
    }
  };
}

/** @param {ErrorEvent} event */
function crash({ error }) {
  if (error instanceof WebAssembly.RuntimeError) {
    giveUp(tr('The game has stopped because of a fault of its own. Load the page again to go on.'));
    loop.stop();
  }
}

export async function launch() {
  const [response, home] = await Promise.all([fetchGame(), findHome(), claimTickets()]);
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  const imports = { system, storage, link, letters, keyboard, gamepads, typing, files, downloads };
  await load(await response.arrayBuffer(), /** @type {WebAssembly.Imports} */ (/** @type {unknown} */ (imports)));
  reloadWhenOutdated(response.headers.get('ETag'));
  open(home ? ['--join', home + location.hash] : [], home);
  await downloads.settled();
  start();

  for (const part of [keyboard, pointer, touch, typing, screen, files]) {
    part.listen();
  }
  addEventListener('error', crash);
  loop.run();
  uncover();
  storage.warnIfBlocked();
}
