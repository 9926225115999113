// The dice check: replays a race from its proof and compares it with what this browser saw.
import { commitTo, drawsOf, fingerprint } from './dice.js';
import { Engine } from './engine.js';

/** @import { Commits, Effect, Proof, Result, Rules, Standing, State, Turn } from './types.js' */

/**
 * @typedef {{ rules: Rules, dice: string, commits: Commits }} Terms What is fixed before any seed is revealed.
 * @typedef {{ turns: number, digest: string }} Digest A race so far, small enough to save after each turn.
 * @typedef {{ racer: number, seed: string, revealed: boolean, seen: Digest | null }} Stake A player's part in the dice.
 * @typedef {'verified' | 'consistent' | 'test dice' | 'forfeit' | 'abandoned' | 'update to check' | 'failed'} Word
 * @typedef {{ word: Word, difference?: string }} Verdict
 *
 * @typedef {object} Evidence
 * @property {Terms} terms
 * @property {Turn[]} turns The turns that were seen, in order, with or without gaps.
 * @property {State[]} states The snapshots that were seen.
 * @property {Result} result
 * @property {Proof | null} proof
 * @property {Stake | null} stake
 */

/** The newest format of rooms and records that this page can check. */
export const FORMAT = 1;

const EFFECT_FIELDS = new Map([
  ['overshoot', []],
  ['jump', ['from', 'to']],
  ['tumble', ['racer', 'from', 'to']],
  ['buy', ['square', 'cost']],
  ['build', ['square', 'cost', 'houses']],
  ['pay', ['racer', 'square', 'amount']],
  ['bankrupt', []],
  ['advance', ['from', 'to']],
  ['bust', ['from', 'to']],
  ['again', []],
  ['miss', []],
]);

/** @type {(from: Record<string, any>, fields: string[]) => Record<string, unknown>} */
const pick = (from, fields) => Object.fromEntries(fields.map((field) => [field, from[field] ?? null]));

/** @param {Effect[]} effects */
function knownEffects(effects) {
  return effects.flatMap((effect) => {
    const fields = EFFECT_FIELDS.get(effect.kind);
    return fields ? [pick(effect, ['kind', ...fields])] : [];
  });
}

/** @param {Standing} standing */
const standingFacts = (standing) => pick(standing, ['turn', 'positions', 'next', 'cash', 'assets', 'out']);

/** The part of a turn that the proof covers: not the odds, nor who asked for the roll. @param {Turn} turn */
function turnFacts(turn) {
  return { ...pick(turn, ['racer', 'draws', 'move', 'steps']), effects: knownEffects(turn.effects), ...standingFacts(turn) };
}

/** @type {(place: string, seen: Record<string, unknown>, due: Record<string, unknown>) => string | undefined} */
function compare(place, seen, due) {
  for (const field of Object.keys(due)) {
    const [was, shouldBe] = [JSON.stringify(seen[field]), JSON.stringify(due[field])];
    if (was !== shouldBe) return `${place}: "${field}" was ${was} and should be ${shouldBe}`;
  }
  return undefined;
}

/** @type {(seen: Turn, due: Turn) => string | undefined} */
export function turnDifference(seen, due) {
  return compare(`turn ${due.turn}`, turnFacts(seen), turnFacts(due));
}

/** @type {(seen: State, due: State, rules: Rules) => string | undefined} */
function stateDifference(seen, due, { start }) {
  for (const [i, tile] of (due.tiles ?? []).entries()) {
    const difference = compare(`tile ${start + i}`, { ...seen.tiles?.[i] }, { ...tile });
    if (difference) return difference;
  }
  return compare(`the board after turn ${due.turn}`, standingFacts(seen), standingFacts(due));
}

/** @type {(before: Terms, now: Terms) => string | undefined} */
export function termsDifference(before, now) {
  if (fingerprint(before.rules) !== fingerprint(now.rules)) return 'the rules changed after the race was agreed';
  if (before.dice !== now.dice) return `the dice changed from "${before.dice}" to "${now.dice}"`;
  if (before.commits.server !== now.commits.server) return "the server's commit changed";
  const racer = [0, 1].find((i) => before.commits.racers[i] !== now.commits.racers[i]);
  return racer === undefined ? undefined : `${now.rules.racers[racer].name}'s commit changed`;
}

/** @type {(state: State) => Digest} */
export function openDigest({ tiles = [] }) {
  return { turns: 0, digest: fingerprint(tiles.map(({ admission, price }) => [admission, price])) };
}

/** @type {(soFar: Digest, turn: Turn) => Digest} */
export function extendDigest({ digest }, turn) {
  return { turns: turn.turn, digest: fingerprint([digest, turnFacts(turn)]) };
}

/** @type {(evidence: Evidence, proof: Proof) => string | undefined} */
function proofDifference({ terms: { rules, dice, commits }, stake }, { secret, seeds, script }) {
  if (commitTo(secret) !== commits.server) return "the server's secret does not match its commit";
  for (const [racer, { name }] of rules.racers.entries()) {
    const seed = seeds[racer] ?? null;
    if ((seed === null ? null : commitTo(seed)) !== commits.racers[racer]) return `${name}'s seed does not match its commit`;
  }
  if (dice === 'test') return undefined;
  if (script.length > 0) return 'the dice were scripted';
  return stake && seeds[stake.racer] !== stake.seed ? 'your seed was left out of the dice' : undefined;
}

/** @type {(evidence: Evidence, proof: Proof) => string | undefined} */
function replayDifference({ terms: { rules }, turns, states, result, stake }, proof) {
  const engine = new Engine(rules, drawsOf(proof));
  // The sort is stable, so a turn comes before the snapshots taken after it.
  const sightings = [...turns, ...states].sort((a, b) => a.turn - b.turn);
  const saved = stake?.seen;
  let digest = openDigest(engine.state);
  let looked = 0;
  /** @type {Turn | undefined} */
  let due;
  for (;;) {
    for (; sightings[looked]?.turn === engine.state.turn; looked++) {
      const seen = sightings[looked];
      const difference = due && 'effects' in seen ? turnDifference(seen, due) : stateDifference(seen, engine.state, rules);
      if (difference) return difference;
    }
    if (engine.result) break;
    due = engine.playTurn();
    if (saved && due.turn <= saved.turns) digest = extendDigest(digest, due);
  }
  if (looked < sightings.length) return `turn ${sightings[looked].turn} was played, but the race ends at turn ${engine.state.turn}`;
  if (!states.some(({ turn }) => turn === engine.state.turn) && turns.at(-1)?.turn !== engine.state.turn) {
    return `the race was stopped before turn ${engine.state.turn}, where it ends`;
  }
  if (saved && saved.digest !== digest.digest) return `something shown up to turn ${saved.turns}, before this page was reloaded, was false`;
  return compare('the result', pick(result, ['winner', 'reason']), { ...engine.result });
}

/** @type {(evidence: Evidence) => string | undefined} */
function firstDifference(evidence) {
  const { turns, states, result, proof, stake } = evidence;
  if (result.reason !== 'forfeit') {
    if (!proof) return 'the race ended without a proof';
    return proofDifference(evidence, proof) ?? replayDifference(evidence, proof);
  }
  if (turns.length > 0 || states.length > 0 || stake?.seen) return 'a race that had begun was called a forfeit';
  return stake?.revealed && result.winner !== stake.racer ? 'you revealed your seed, yet the server says that you forfeited' : undefined;
}

/** @type {(evidence: Evidence) => Verdict} */
export function judge(evidence) {
  let difference;
  try {
    difference = firstDifference(evidence);
  } catch (error) {
    difference = `the race cannot be replayed: ${error instanceof Error ? error.message : error}`;
  }
  if (difference) return { word: 'failed', difference };
  if (evidence.result.reason === 'forfeit') return { word: 'forfeit' };
  if (evidence.terms.dice === 'test') return { word: 'test dice' };
  return { word: evidence.stake ? 'verified' : 'consistent' };
}
