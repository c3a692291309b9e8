// The page's own words, from the game's catalogue.
import { copyIn, game, textAt } from './wasm.js';

/** Marks a message for the catalogue, where it is not yet translated. @param {string} english */
export const TRANSLATABLE = english => english;

/** Translates a message, and fills in its %s and %d. @param {string} english @param {...(string | number)} values */
export function tr(english, ...values) {
  const key = copyIn(english);
  const format = textAt(game.translate(key));
  game.free(key);
  let next = 0;
  return format.replace(/%(?:(\d)\$)?[sd]/g, (_, place) => `${values[place ? place - 1 : next++]}`);
}
