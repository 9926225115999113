// Seats that were stored in an earlier format.
import { newMemory } from '../model/memory.js';

/** @import { Verdict } from '../race/check.js' */
/** @import { Digest, Terms } from '../race/facts.js' */
/** @import { Seat } from './seats.js' */

/**
 * @typedef {object} Format1Race
 * @property {number} race
 * @property {string} watch
 * @property {Pick<Terms, 'rules' | 'dice' | 'commits'>} terms
 * @property {number} racer
 * @property {string} seed
 * @property {boolean} revealed
 * @property {Digest | null} seen
 * @property {Verdict | null} verdict
 *
 * @typedef {Omit<Seat, 'format' | 'memory'> & { offer: { race: number, seed: string } | null, pledge: Format1Race | null }} Format1Seat
 */

/** @type {(seat: Format1Seat) => Seat} */
export function fromFormat1({ code, token, name, used, offer, pledge }) {
  const memory = { ...newMemory('playing'), offer: offer && { ...offer, rules: pledge?.terms.rules ?? null } };
  if (pledge) {
    const { race, watch, terms, racer: side, seed, revealed, seen, verdict } = pledge;
    const names = terms.rules.racers.map((racer, i) => (i === side ? name : racer.name));
    memory.terms = { ...terms, race, watch, side, names, seed: terms.dice === 'test' ? null : seed };
    memory.conduct.revealed = revealed;
    memory.seen.unbroken = seen;
    // Format 1 stored "abandoned" whenever a record could not be fetched, so that race gets another try.
    memory.verdict = verdict?.word === 'abandoned' ? null : verdict;
  }
  return { format: 2, code, token, name, used, memory, wish: pledge && !offer ? null : pledge?.terms.rules };
}
