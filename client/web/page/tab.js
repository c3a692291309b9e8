// Whose tickets these are. They lie in the tab's own storage, so a reload finds them. But a browser
// copies that storage into a duplicated tab, which must not take the original's seat.
import { ofThisTab, TICKETS } from './storage.js';

const OWNER = 'caveman/owner'; // the name of the page that is using the tickets, while one is
const ANSWER_MS = 300;
const name = crypto.getRandomValues(new Uint32Array(2)).join('-');
const tabs = window.BroadcastChannel ? new BroadcastChannel('caveman') : null;

/** @param {string} owner @returns {Promise<boolean>} */
function answers(owner) {
  return new Promise(resolve => {
    tabs?.addEventListener('message', ({ data }) => data.here === owner && resolve(true));
    tabs?.postMessage({ ask: owner });
    setTimeout(() => resolve(false), ANSWER_MS);
  });
}

/** A silent owner may only be asleep. It is dead if this page has been loaded in its place. */
function isReplacement() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  return visit?.type === 'reload' || Reflect.get(document, 'wasDiscarded') === true;
}

function own() {
  try {
    ofThisTab.setItem(OWNER, name);
  } catch {
    // It is full, so it will hold no ticket either.
  }
}

export async function claimTickets() {
  const owner = ofThisTab.getItem(OWNER);
  if (owner && (!isReplacement() || await answers(owner))) {
    Object.keys(ofThisTab).filter(key => key.startsWith(TICKETS)).forEach(key => ofThisTab.removeItem(key));
  }
  own();
  tabs?.addEventListener('message', ({ data }) => data.ask === name && tabs.postMessage({ here: name }));
  addEventListener('pageshow', own);
  addEventListener('pagehide', () => ofThisTab.removeItem(OWNER));
}
