// Loads the rest. A phone that has only just joined a network often loses a request, so that gets
// two more tries. This imports nothing ahead, since any import may be the one that is lost.

const TRIES = 3;
const RETRY_MS = 1000;

/** @param {string} selector */
const element = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

/** The build puts this file's messages into the page, since the catalogue may never come. */
const words = JSON.parse(element('#words').textContent ?? '');
const baseOf = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
const language = [new URLSearchParams(location.hash.slice(1)).get('lang') ?? '', ...navigator.languages]
  .map(wanted => Object.keys(words).find(code => baseOf(code) === baseOf(wanted))).find(Boolean) ?? 'en';

/** @param {string} english @returns {string} */
const tr = english => words[language][english] ?? english;

/** @param {string} reason */
function giveUp(reason) {
  element('#reason').textContent = reason;
  document.querySelector('#slow')?.remove();
}

/** @param {Error} error */
function fail(error) {
  const tries = (history.state?.tries ?? 0) + 1;
  const isLost = error instanceof TypeError; // which is what fetch and import make of it
  history.replaceState(isLost && tries < TRIES ? { tries } : null, '');
  if (isLost && tries < TRIES) {
    setTimeout(() => location.reload(), RETRY_MS);
  } else if (isLost) {
    giveUp(tr('The game could not be loaded. Check the network, and load the page again.'));
  } else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
    giveUp(tr('This browser cannot run the game. Load the page again, or try a newer browser.'));
  } else {
    giveUp(tr('The game cannot start. %s').replace(/%(1\$)?s/, () => error.message));
  }
}

document.documentElement.lang = language;
element('#reason').textContent = tr('Loading…');
element('#slow').textContent = tr('If this takes long, load the page again or try a newer browser.');
addEventListener('hashchange', () => location.reload()); // another link, opened in this tab
if (typeof WebAssembly === 'object') {
  import('./main.js').then(main => main.launch()).then(() => history.replaceState(null, ''), fail);
} else {
  giveUp(tr('This game needs WebAssembly, which this browser lacks or has turned off. Try another browser.'));
}
