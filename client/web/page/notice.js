// What the page itself has to say, outside the picture. All of it is set as text.

const NOTICE_MS = 8000;
let timer = 0;

/** @param {string} selector */
export const element = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Shows a line for a while. @param {string} text */
export function notify(text) {
  const notice = element('#notice');
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => { notice.hidden = true; }, NOTICE_MS);
}

export function uncover() {
  element('#cover').hidden = true;
}

/** Covers the game for good. @param {string} reason */
export function giveUp(reason) {
  element('#reason').textContent = reason;
  element('#slow').hidden = true;
  element('#cover').hidden = false;
}
