// Synchronising: how the model takes in what the server says.
import { FORMAT } from '../race/protocol.js';
import { areHouseRules, areSameRules, hasChoices, readRules } from '../race/rules.js';
import { conclude, holdToTerms, judgeRecord, phaseDifference, stop } from './judging.js';

/** @import { Message, Refusal, Room, Turn, Welcome } from '../race/types.js' */
/** @import { Model } from './model.js' */
/** @import { RecordAnswer } from './types.js' */

const RETRY_MS = 1000;
const DISMISS_MS = 30_000;
/** In a game with choices, a room without a timer allows this long before a claim. */
const UNTIMED_SECONDS = 600;
/** Refusals that only mean that the room moved on while a request was on its way. */
const OVERTAKEN = ['stale', 'wrong_phase', 'not_your_turn', 'read_only'];

/** @type {(model: Model, message: Message) => void} */
export function hear(model, message) {
  if (message.type === 'welcome' && model.memory.role === 'leaving') model.send({ type: 'leave' });
  if (model.sync === 'fetching') return void model.held.messages.push(message);
  if (!model.isOnline && !(model.sync === 'offline' && message.type === 'welcome')) return;
  const room = message.type === 'welcome' ? message.room : message.type === 'room' ? message : null;
  if (room && hasEndedUnseen(model, room)) return fetchMissedRace(model, [message]);
  if (model.sync === 'live') model.heardAt = model.now;
  take(model, message);
  conclude(model);
}

/** Whether the room has left behind a race that has had no verdict. @type {(model: Model, room: Room) => boolean} */
function hasEndedUnseen({ race, owesVerdict, isOnline }, room) {
  if (!race || !owesVerdict) return false;
  return !race.isShownBy(room, !isOnline) || (room.phase === 'finished' && !(room.proof && room.result));
}

/** @type {(model: Model, messages: Message[]) => void} */
export function fetchMissedRace(model, messages) {
  if (!model.race || !model.owesVerdict || model.sync === 'fetching') return;
  model.held = { messages, online: model.isOnline };
  model.sync = 'fetching';
  model.add({ type: 'fetch', watch: model.race.terms.watch, race: model.race.number });
}

/** @type {(model: Model, answer: RecordAnswer) => void} */
export function takeRecord(model, answer) {
  if (model.sync !== 'fetching') return;
  // The next connection leads here again, after the usual back-off.
  if (answer === 'unavailable') return model.reconnect();
  const { messages, online } = model.held;
  model.sync = online ? 'live' : 'offline';
  judgeRecord(model, answer);
  for (const message of messages) hear(model, message);
}

/** @type {(model: Model, message: Message) => void} */
function take(model, message) {
  switch (message.type) {
    case 'welcome':
      return welcome(model, message);
    case 'room':
      return seeRoom(model, message, false);
    case 'turn':
      return seeTurn(model, message);
    case 'history':
      if (message.race === model.race?.number) seeHistory(model, message.turns);
      return;
    case 'crowd':
      model.spectators = message.spectators;
      return;
    case 'said':
      return model.show(message);
    case 'pong':
      model.sync = 'live';
      return;
    case 'error':
      return refused(model, message);
  }
}

/** @type {(model: Model, welcome: Welcome) => void} */
function welcome(model, { player, token, rules: written, room, history }) {
  const { memory } = model;
  if (room.format > FORMAT && memory.offer?.race !== room.race && !model.owesVerdict) return stop(model, { word: 'update to check' }, room.race);
  const rules = readRules(written);
  if (!areSameRules(model.rules, rules)) model.rules = rules;
  // A game that only the server knows has to be seen before it is agreed to.
  const isWished = areSameRules(model.wish, rules) || (model.isChanging && !areHouseRules(rules));
  model.wish = isWished && player !== null ? model.rules : null;
  model.isChanging = false;
  // A seat from the queue may have crossed an `unqueue`.
  model.seat = memory.role !== 'watching' || token === model.setup.token ? player : null;
  if (model.seat !== null && !model.holdsSeat) memory.role = 'playing';
  const reconnected = !model.isOnline;
  if (reconnected) model.sync = 'live';
  model.sent = [];

  seeRoom(model, room, reconnected);
  seeHistory(model, history);
  if (model.holdsSeat && player === null) memory.role = 'watching';
}

/** @type {(model: Model, turns: Turn[]) => void} */
function seeHistory({ shownRace: race }, turns) {
  if (!race) return;
  const stray = turns.find((turn) => turn.race !== race.number || turn.turn > race.played);
  if (stray) race.contradiction ??= `turn ${stray.turn} of race ${stray.race} is not part of this race so far`;
  race.remember(turns);
}

/** @type {(model: Model, room: Room, reconnected: boolean) => void} */
function seeRoom(model, room, reconnected) {
  const wasReady = model.me?.ready;
  model.room = room;
  if (wasReady && !model.me?.ready) model.sent = model.sent.filter(({ type }) => type !== 'ready');
  model.timeEnds = room.ms_left === null || (room.turn_seconds === 0 && room.phase === 'racing') ? null : model.now + room.ms_left;
  model.dismissAt = model.rival?.connected === false ? (model.dismissAt ?? model.now + DISMISS_MS) : null;

  holdToTerms(model, room, reconnected);
  const race = model.shownRace;
  if (!race) return;
  race.contradiction ??= phaseDifference(room);
  if (reconnected) {
    // Only where the server waits for ever can a roll not have been meant for another moment.
    if (!hasChoices(race.terms.rules)) model.rolling = null;
  } else if (room.state ? room.state.turn !== race.played : race.state) {
    race.contradiction ??= `the board is not that of turn ${race.played}`;
  }
  if (room.state && race.state?.turn !== room.state.turn) allowTime(model, room);
  if (room.ms_left && model.sync === 'live') raiseDue(model, model.now + room.ms_left);
  race.seeBoard(room.state);
  race.result = room.phase === 'finished' ? room.result : null;
  race.proof = room.proof;
  race.score = room.score ?? (room.names ? race.score : [0, 1].map((racer) => room.players.find((player) => player?.racer === racer)?.wins ?? 0));
}

/** @type {(model: Model, turn: Turn) => void} */
function seeTurn(model, turn) {
  const { shownRace: race, room } = model;
  if (!race || !room) return;
  if (turn.race !== race.number) race.contradiction ??= `a turn of race ${turn.race} came in race ${race.number}`;
  else if (race.result) race.contradiction ??= 'the race went on after its result';
  else if (!race.state || turn.turn > race.played + 1) race.contradiction ??= `turn ${race.played + 1} was never announced`;
  const { played } = race;
  race.play(turn);
  if (race.contradiction || race.played === played) return;

  const mover = room.players.find((player) => player?.racer === turn.next);
  model.timeEnds = room.turn_seconds > 0 && mover && !mover.away && !mover.computer ? model.now + 1000 * room.turn_seconds : null;
  model.room = { ...room, awaited: turn.next === null ? [] : [turn.next], ms_left: null };
  allowTime(model, room);
  model.show({ type: 'turn', turn });
}

/** A turn that was not heard as it happened may have begun just after the last fresh message. @type {(model: Model, room: Room) => void} */
function allowTime(model, room) {
  raiseDue(model, model.heardAt + 1000 * (room.turn_seconds || UNTIMED_SECONDS));
}

/** @type {(model: Model, due: number) => void} */
function raiseDue({ memory: { conduct } }, due) {
  conduct.due = Math.max(conduct.due, due);
}

/** @type {(model: Model, refusal: Refusal) => void} */
function refused(model, refusal) {
  const { memory } = model;
  const { code, request } = refusal;
  if (request === 'change') model.isChanging = false;
  // Closing the connection withdraws readiness on any server.
  if (request === 'unready' && code === 'bad_message') return model.reconnect();
  if (request === 'leave') return model.reconnect();
  if (request === 'queue' && memory.role === 'queued' && code !== 'storage_failed') {
    // The seat came while the connection was down.
    memory.role = code === 'already_in_room' ? 'playing' : 'watching';
    if (memory.role === 'playing') return model.reconnect();
  }
  if (code === 'storage_failed') model.retryAt ??= model.now + RETRY_MS;
  if (!OVERTAKEN.includes(code) && request !== 'history') model.show({ type: 'refused', refusal });
}
