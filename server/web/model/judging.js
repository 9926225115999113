// Judging: pinning a race's terms, holding the server to them, and giving the verdict.
import { termsDifference } from '../race/facts.js';
import { areSameRules, hasChoices } from '../race/rules.js';
import { Witness } from '../race/witness.js';
import { newMemory } from './memory.js';

/** @import { Verdict } from '../race/check.js' */
/** @import { Terms } from '../race/facts.js' */
/** @import { RaceRecord, Room, Rules } from '../race/types.js' */
/** @import { Model } from './model.js' */

/** Allows for the time that messages take, before a claim is called early. */
const SLACK_MS = 500;

/** @param {Room} room */
const isUnderWay = ({ phase }) => phase === 'revealing' || phase === 'racing';

/** A newcomer resets the score, and can come only between races. @param {Room} room */
function seatsChangedHands({ phase, names, players }) {
  return phase === 'finished' && (names !== undefined || players.every((player) => !player?.wins));
}

/** Says so if a room holds something that its phase rules out. @param {Room} room */
export function phaseDifference({ phase, state, result, proof }) {
  const isUnfinished = result === null && proof === null;
  const fits = phase === 'finished' || (isUnfinished && (phase === 'revealing' ? state === null : phase === 'racing' && state !== null));
  return fits ? undefined : `the room is not as it would be in phase "${phase}"`;
}

/** @type {(model: Model, record: RaceRecord | 'missing') => void} */
export function judgeRecord(model, record) {
  const { race } = model;
  if (!race) return;
  try {
    if (record === 'missing' || !race.sharesCommit(record.commits, true)) return settle(model, race, { word: 'abandoned' });
    race.seeRecord(record);
  } catch {
    race.contradiction ??= 'its record cannot be read';
  }
  conclude(model);
}

/** Holds the room to the race that is being followed, or starts to follow the room's race. @type {(model: Model, room: Room, reconnected: boolean) => void} */
export function holdToTerms(model, room, reconnected) {
  const { race, rules, seat } = model;
  if (!rules) return;
  if (race && model.owesVerdict) return holdOpenRace(model, race, room, rules);
  // After a power cut, the next race may have the number of one that is settled.
  if (race && race.number > room.race && !isUnderWay(room)) model.race = model.memory.terms = model.memory.verdict = null;
  if (race?.number === room.race && race.isShownBy(room, reconnected)) return holdSettledRace(model, race, room, rules, reconnected);
  if (room.phase === 'waiting') return;
  const committed = committedSide(model, room, rules);
  if (seat === null) return follow(model, room, rules, null);
  if (isUnderWay(room)) {
    // The seed of an earlier race is no longer kept.
    if (race && race.number > room.race) return stop(model, { word: 'abandoned' }, room.race);
    return follow(model, room, rules, model.me?.racer ?? null);
  }
  const satIn = room.dice === 'test' && model.memory.offer?.race === room.race && !model.me?.newcomer;
  if (committed !== null || satIn) follow(model, room, rules, committed ?? model.me?.racer ?? null);
  else model.satOut = room.race;
}

/** The side at which the room has the commit of this player's offer. @type {(model: Model, room: Room, rules: Rules) => number | null} */
function committedSide(model, { race, commits }, rules) {
  const { offer } = model.memory;
  if (offer?.race !== race) return null;
  const { commit } = model.chainOf(offer.seed, offer.rules ?? rules);
  return [0, 1].find((racer) => commits?.racers[racer] === commit) ?? null;
}

/** @type {(model: Model, race: Witness, room: Room, rules: Rules) => void} */
function holdOpenRace(model, race, room, rules) {
  if (room.race !== race.number) race.contradiction ??= `the race's number changed from ${race.number} to ${room.race}`;
  race.contradiction ??= termsDifference(race.terms, { ...room, rules });
  const { side } = race.terms;
  const keepsSide = !model.holdsSeat || side === null || model.me?.racer === side || seatsChangedHands(room);
  if (!keepsSide) race.contradiction ??= 'your side changed after the race was agreed';
}

/** @type {(model: Model, race: Witness, room: Room, rules: Rules, reconnected: boolean) => void} */
function holdSettledRace(model, race, room, rules, reconnected) {
  const { memory, me } = model;
  const { result } = race;
  if (race.verdict?.word === 'failed') return stop(model, race.verdict, race.number);
  const isOtherResult = result !== null && (result.winner !== room.result?.winner || result.reason !== room.result.reason);
  if (reconnected && (room.phase !== 'finished' || (isOtherResult && room.result))) {
    // A power cut has undone the end of the race.
    race.verdict = memory.verdict = model.satOut = null;
    return holdOpenRace(model, race, room, rules);
  }
  // Somebody who comes back to new company finds a lobby.
  if (me && (me.newcomer || (!result && (room.names || me.racer !== race.terms.side)))) model.satOut = room.race;
  race.contradiction ??= termsDifference(race.terms, { ...room, rules });
  if (isOtherResult) race.contradiction ??= 'the result changed after it was checked';
}

/** Pins the terms of the room's race. @type {(model: Model, room: Room, rules: Rules, side: number | null) => void} */
function follow(model, room, rules, side) {
  const { memory } = model;
  const { offer, role } = memory;
  const commits = { server: room.commits?.server ?? '', racers: [0, 1].map((racer) => room.commits?.racers[racer] ?? null) };
  const seed = offer && side !== null && committedSide(model, room, rules) === side ? offer.seed : null;
  const names = room.names ?? rules.racers.map(({ name }, racer) => room.players.find((player) => player?.racer === racer)?.name ?? name);
  /** @type {Terms} */
  const terms = { race: room.race, rules, dice: room.dice, commits, side, seed, names, watch: room.watch };
  Object.assign(memory, newMemory(role), { terms });
  memory.conduct.resigned = role === 'leaving';
  const race = new Witness(terms, side === null ? null : memory.seen);
  Object.assign(model, { race, satOut: null, wish: null, rolling: null });

  race.contradiction = termsDifference(terms, { ...room, rules });
  if (model.seat === null) return;
  if (offer?.race === room.race && !areSameRules(offer.rules ?? rules, rules)) race.contradiction ??= 'the rules changed after you had agreed to them';
  if (side === null || (!seed && room.dice !== 'test')) race.contradiction ??= 'your commit is not the one that the server published for your side';
}

/** Gives the verdict, if there is one to give. @param {Model} model */
export function conclude(model) {
  const { race, memory: { verdict, conduct } } = model;
  if (!race || model.sync === 'stopped') return;
  const { side, rules } = race.terms;
  if (side !== null && hasChoices(rules)) {
    const forged = race.turns.find((turn) => turn?.racer === side && turn.choice !== undefined && turn.choice !== conduct.choices[turn.turn]);
    if (forged) race.contradiction ??= `turn ${forged.turn} has a choice that you did not make`;
  }
  // The replay needs every choice.
  const mustWait = verdict !== null || (race.hasGap && hasChoices(rules));
  const found = (race.contradiction || !mustWait) && race.check();
  if (found) settle(model, race, found.word === 'failed' ? found : (objection(model, race) ?? found));
}

/** What this player knows against being blamed for an early end. @type {(model: Model, race: Witness) => Verdict | null} */
function objection({ memory: { conduct }, now }, { terms: { side }, result, proof, played }) {
  if (side === null || !result || result.winner === side) return null;
  if (result.reason === 'forfeit' && conduct.revealed && proof?.seeds[side] === null) {
    return { word: 'disputed', difference: 'you sent your seed in time, but the server says that it never came' };
  }
  if (result.reason === 'resigned' && !conduct.resigned) return { word: 'failed', difference: 'you did not resign' };
  if (result.reason !== 'timeout') return null;
  if (conduct.answered > played) return { word: 'disputed', difference: 'you played in time, but the server says that your time ran out' };
  return now < conduct.due - SLACK_MS ? { word: 'disputed', difference: 'you still had time, but the server says that it ran out' } : null;
}

/** @type {(model: Model, race: Witness, verdict: Verdict) => void} */
function settle(model, race, verdict) {
  race.verdict = model.memory.verdict = verdict;
  if (verdict.word === 'failed') return stop(model, verdict, race.number);
  // An end that a power cut took back usually comes again, and is no news then.
  const ending = JSON.stringify([race.terms.commits, race.result, verdict]);
  if (ending !== model.told) model.show({ type: 'verdict', verdict, race: race.number });
  model.told = ending;
}

/** @type {(model: Model, verdict: Verdict, race: number) => void} */
export function stop(model, verdict, race) {
  model.sync = 'stopped';
  model.show({ type: 'verdict', verdict, race });
}
