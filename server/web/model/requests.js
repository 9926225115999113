// What the model sends unasked. It follows from the state alone, so after a lost message, a restart or a power cut
// there is nothing to do but to work it out again.
import { rollsOf } from '../race/check.js';
import { furthestSeen } from '../race/notes.js';
import { areSameRules, hasChoices } from '../race/rules.js';

/** @import { Request } from '../race/types.js' */
/** @import { Witness } from '../race/witness.js' */
/** @import { Model } from './model.js' */

/** With less time left than this, a seed might not arrive before the deadline. */
const LAST_MOMENT_MS = 1000;

/** @param {Model} model */
export function sendWhatIsDue(model) {
  if (model.sync !== 'live') return;
  if (model.retryAt !== null && model.retryAt <= model.now) {
    model.retryAt = null;
    model.sent = [];
  }
  const due = dueRequests(model).filter((request) => request !== null);
  const sent = model.sent.map((request) => JSON.stringify(request));
  for (const request of due) if (!sent.includes(JSON.stringify(request))) model.send(request);
  model.sent = due;
}

/** @type {(model: Model) => (Request | null)[]} */
function dueRequests(model) {
  const { memory: { role }, setup: { code, name, token }, shownRace: race, ownRace } = model;
  if (role === 'leaving') return [];
  /** @type {Request | null} */
  const gap = race?.hasGap ? { type: 'history', race: race.number, after: race.unbroken } : null;
  if (!model.me) return [gap, role === 'queued' ? { type: 'queue', code, name, token } : null];
  if (model.isBetweenRaces) return [gap, readiness(model)];
  if (ownRace) return [gap, ...answers(model, ownRace)];
  return [race && firstSeed(model, race)];
}

/**
 * A player is ready only while awake, and while a rival is there. Otherwise the race could start at any later time,
 * when this client may be unable to reveal.
 * @type {(model: Model) => Request | null}
 */
function readiness(model) {
  const { memory, room, wish, me, rival, sent } = model;
  if (!room || !wish || model.isHidden || model.owesVerdict || !rival?.connected) {
    return me?.ready || sent.some(({ type }) => type === 'ready') ? { type: 'unready' } : null;
  }
  const race = room.race + 1;
  // An earlier offer for this race stays, as the server may hold its commit.
  if (memory.offer?.race !== race || !areSameRules(memory.offer.rules, wish)) memory.offer = { race, seed: model.setup.newSeed(), rules: wish };
  return { type: 'ready', race, commit: model.chainOf(memory.offer.seed, wish).commit, changes: room.changes ?? 0 };
}

/** @type {(model: Model, race: Witness) => Request | null} */
function firstSeed(model, { terms: { race, seed, rules } }) {
  const { conduct } = model.memory;
  // To reveal too late would be to dispute an honest forfeit.
  const isTooLate = model.timeEnds !== null && model.timeEnds - model.now < LAST_MOMENT_MS;
  if (!seed || !model.owesVerdict || (isTooLate && !conduct.revealed)) return null;
  conduct.revealed = true;
  return { type: 'reveal', race, seed: model.chainOf(seed, rules).seedOf(1) };
}

/** The seed and the move that this player has for the next turn. @type {(model: Model, race: Witness) => (Request | null)[]} */
function answers(model, race) {
  const { conduct } = model.memory;
  const move = moveOf(model, race);
  if (!hasChoices(race.terms.rules)) return [move];
  if (conduct.resigned) return [{ type: 'resign', race: race.number }];
  const seed = nextSeed(model, race);
  const isWhole = race.state?.next === race.terms.side ? move : seed;
  if (isWhole && model.now < conduct.due) conduct.answered = Math.max(conduct.answered, race.played + 1);
  return [seed, move];
}

/** A roll's seed is released only once every turn before it is written down. @type {(model: Model, race: Witness) => Request | null} */
function nextSeed(model, race) {
  const { terms, turns, played, state } = race;
  if (!terms.seed || played === 0 || race.hasGap) return null;
  // The last turn counts as well as the board, which a server might announce differently.
  if ([state, turns[played - 1]].some((standing) => standing?.next === null || standing?.choices)) return null;
  return { type: 'reveal', race: race.number, turn: played + 1, seed: model.chainOf(terms.seed, terms.rules).seedOf(rollsOf(race) + 1) };
}

/** The player's roll or choice for the next turn, if they have decided on it. @type {(model: Model, race: Witness) => Request | null} */
export function moveOf(model, { number: race, terms, state, played }) {
  const { conduct: { choices }, seen } = model.memory;
  const turn = played + 1;
  const isOwnTurn = state?.next === terms.side;
  if (state?.choices) return isOwnTurn && turn in choices ? { type: 'choose', race, turn, choice: choices[turn] } : null;
  // A turn that has been seen before was lost to a power cut.
  const isDecided = isOwnTurn && (choices[played] === 'roll' || furthestSeen(seen) >= turn);
  return isDecided || model.rolling === turn ? { type: 'roll', race, turn } : null;
}
