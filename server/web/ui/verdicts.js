// What each verdict of the dice check means.

/** @import { Verdict } from '../race/check.js' */

/** @type {Record<Verdict['word'], string>} */
const MEANINGS = {
  verified: 'This browser replayed the race with your own seed in the dice, and every roll matched.',
  consistent: 'This browser replayed the race from the published seeds, and every roll matched. Only a player can know who chose them.',
  'test dice': 'This server plays a fixed sequence, so nothing is claimed about fairness.',
  forfeit: 'A seed was not revealed in time, so no dice were rolled.',
  abandoned: 'The server gave no proof for this race, so its rolls cannot be checked.',
  'update to check': 'This race is in a newer format. Reload the page to check it.',
  disputed: 'The server says that you were late with something that this browser sent in time. A lost message and a lie look the same from here.',
  failed: 'Do not trust this race.',
};

/** @param {Verdict} verdict */
export function explainVerdict({ word, difference }) {
  if (!difference) return MEANINGS[word];
  return `${MEANINGS[word]} ${word === 'disputed' ? 'In dispute' : 'First difference'}: ${difference}.`;
}
