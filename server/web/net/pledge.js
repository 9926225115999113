// A player's side of the dice: commit to a seed, pin the terms, reveal, and keep the verdict.
import { extendDigest, FORMAT, judge, openDigest, termsDifference } from '../race/check.js';
import { commitTo, randomHex } from '../race/dice.js';
import { readRules } from '../race/rules.js';
import { fetchJson, recordPath } from './addresses.js';

/** @import { Verdict } from '../race/check.js' */
/** @import { RaceRecord } from '../race/types.js' */
/** @import { Witness } from '../race/witness.js' */
/** @import { Pledge, Seat } from './seats.js' */

/**
 * Makes the seed for a race, unless there is one already.
 * @param {Seat} seat
 * @param {number} race
 */
export function offerSeed(seat, race) {
  if (seat.offer?.race !== race) seat.offer = { race, seed: randomHex() };
}

/**
 * Turns the offer into a pledge once its race has begun, and holds the race to the pledge from then on.
 * @param {Seat} seat
 * @param {Witness} race
 * @param {{ racer: number, watch: string }} place
 */
export function holdToPledge(seat, race, { racer, watch }) {
  if (seat.offer?.race === race.number) {
    const { seed } = seat.offer;
    const { terms } = race;
    seat.offer = null;
    seat.pledge = { race: race.number, watch, terms, racer, seed, revealed: false, seen: null, verdict: null };
    if (terms.dice !== 'test' && terms.commits.racers[racer] !== commitTo(seed)) {
      race.contradiction ??= 'your commit is not the one that the server published for your side';
    }
  }
  const { pledge } = seat;
  if (pledge?.race !== race.number) return;
  race.contradiction ??= pledge.verdict?.difference ?? termsDifference(pledge.terms, race.terms);
  if (pledge.racer !== racer) race.contradiction ??= 'your side changed after the race was agreed';
}

/**
 * Adds the newest turns to the pledge's digest, so that a reload does not wipe out what was shown.
 * @param {Pledge} pledge
 * @param {Witness} race
 */
export function noteProgress(pledge, race) {
  if (!race.state) return;
  pledge.seen ??= openDigest(race.state);
  while (race.turns[pledge.seen.turns]) pledge.seen = extendDigest(pledge.seen, race.turns[pledge.seen.turns]);
}

/**
 * The verdict on a race that the room has left behind, from its record if the server has one.
 * @param {Pledge} pledge
 * @returns {Promise<Verdict>}
 */
export async function judgeFromRecord(pledge) {
  /** @type {RaceRecord | null} */
  const record = await fetchJson(recordPath(pledge.watch, pledge.race)).catch(() => null);
  if (!record) return { word: 'abandoned' };
  if (record.format > FORMAT) return { word: 'update to check' };
  try {
    const { dice, commits, turns, result, proof } = record;
    const difference = termsDifference(pledge.terms, { rules: readRules(record.rules), dice, commits });
    if (difference) return { word: 'failed', difference };
    return judge({ terms: pledge.terms, turns, states: [], result, proof, stake: pledge });
  } catch {
    return { word: 'failed', difference: 'its record cannot be read' };
  }
}
