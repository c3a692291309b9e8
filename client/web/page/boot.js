// Loads the rest. A phone that has only just joined a network often loses a request, so that gets
// two more tries. This imports nothing ahead, since any import may be the one that is lost.

const TRIES = 3;
const RETRY_MS = 1000;

/** @param {string} reason */
function giveUp(reason) {
  /** @type {HTMLElement} */ (document.querySelector('#reason')).textContent = reason;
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
    giveUp('The game could not be loaded. Check the network, and load the page again.');
  } else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
    giveUp('This browser cannot run the game. Load the page again, or try a newer browser.');
  } else {
    giveUp(`The game cannot start. ${error.message}`);
  }
}

addEventListener('hashchange', () => location.reload()); // another link, opened in this tab
if (typeof WebAssembly === 'object') {
  import('./main.js').then(main => main.launch()).then(() => history.replaceState(null, ''), fail);
} else {
  giveUp('This game needs WebAssembly, which this browser lacks or has turned off. Try another browser.');
}
