// A moment of a race, live or replayed, with the people in it. It is all that the views are given.
import { isolated, shortened } from '../words.js';

/** @import { Verdict } from '../../race/check.js' */
/** @import { Player, Result, Rules, State } from '../../race/types.js' */
/** @import { Witness } from '../../race/witness.js' */

/**
 * @typedef {object} Person
 * @property {string} name Empty for an empty seat.
 * @property {string} short The name as it goes into a sentence.
 * @property {number} seat Sides swap from race to race, but people keep their place on the screen.
 * @property {number} [wins]
 * @property {Player} [player] While they are in their seat.
 * @property {boolean} [isMe]
 *
 * @typedef {object} Moment
 * @property {Rules} rules
 * @property {Witness | null} race
 * @property {State} state
 * @property {Person[]} people By racer.
 * @property {Result | null} result Only at the race's end.
 * @property {Verdict | null} verdict
 */

const SHORT_NAME = 16;

/** Names the racers, and numbers namesakes by their seats. @type {(names: string[], firstSeated: number) => Person[]} */
export function nameRacers(names, firstSeated) {
  const shorts = names.map((name) => shortened(name, SHORT_NAME));
  const areAlike = shorts[0] !== '' && shorts[0].toLowerCase() === shorts[1].toLowerCase();
  return names.map((name, racer) => {
    const seat = racer === firstSeated ? 0 : 1;
    const number = areAlike ? ` (${seat + 1})` : '';
    return { name: name + number, short: isolated(shorts[racer]) + number, seat };
  });
}

/** The racers, from left to right. @param {Person[]} people */
export const inSeatOrder = (people) => (people[0].seat === 0 ? [0, 1] : [1, 0]);

/** The turn to tell of. In a game of rounds the loser may move last, but it is the winning roll that people want to see. @param {Moment} moment */
export function lastTurn({ race, state, result }) {
  const [last, before] = [1, 2].map((back) => race?.turns[state.turn - back]);
  return result?.reason === 'finish' && last?.racer !== result.winner && before?.racer === result.winner ? before : last;
}

/** No two choices come in a row. @param {Moment} moment */
export function lastRoll(moment) {
  const turn = lastTurn(moment);
  return turn?.choice === undefined ? turn : moment.race?.turns[turn.turn - 2];
}
