// What a person may ask for, and what each command does.
import { hasChoices } from '../race/rules.js';
import { moveOf } from './requests.js';

/** @import { Choice } from '../race/types.js' */
/** @import { Model } from './model.js' */
/** @import { Command } from './types.js' */

/** @param {Model} model */
export const isMyTurn = ({ ownRace: race }) => race !== null && race.state?.next === race.terms.side;

/** @type {(model: Model) => Choice[]} */
export function choicesOf(model) {
  const { ownRace: race, memory: { conduct } } = model;
  return race && model.isOnline && isMyTurn(model) && !(race.played + 1 in conduct.choices) ? (race.state?.choices ?? []) : [];
}

/** @param {Model} model */
const isPlaying = ({ isOnline, me, memory }) => isOnline && me !== null && memory.role === 'playing';

/** @param {Model} model */
const isResting = (model) => isPlaying(model) && model.isBetweenRaces && !model.owesVerdict;

/** @param {Model} model */
const hasChoicesNow = ({ isOnline, ownRace: race }) => isOnline && race !== null && hasChoices(race.terms.rules);

/** @param {Model} model */
const awaitsRival = ({ room, rival }) => rival !== null && !rival.computer && (room?.awaited?.includes(rival.racer) ?? false);

/** Someone marked as away may roll out of turn: the refusal tells the server that they are back. @param {Model} model */
function mayRoll(model) {
  const race = model.ownRace;
  if (!race || !model.isOnline || race.state?.choices || moveOf(model, race)) return false;
  return isMyTurn(model) || (model.me?.away ?? false);
}

/** @param {Model} model */
function mayDismiss(model) {
  const { dismissAt, now, room } = model;
  if (!isPlaying(model) || dismissAt === null || now < dismissAt) return false;
  return !hasChoicesNow(model) || (awaitsRival(model) && (room?.turn_seconds === 0 || room?.ms_left === 0));
}

/** @type {Record<Command['type'], (model: Model) => boolean>} */
export const ALLOWED = {
  roll: mayRoll,
  choose: (model) => choicesOf(model).length > 0,
  ready: (model) => isResting(model) && model.wish === null,
  unready: (model) => model.wish !== null,
  resign: (model) => hasChoicesNow(model) && !model.memory.conduct.resigned,
  claim: (model) => hasChoicesNow(model) && awaitsRival(model) && model.room?.ms_left === 0,
  dismiss: mayDismiss,
  change: isResting,
  step_down: isResting,
  queue: ({ isOnline, memory, room, setup }) => isOnline && memory.role === 'watching' && room?.watch !== setup.code,
  unqueue: ({ memory }) => memory.role === 'queued',
  say: isPlaying,
  leave: ({ memory }) => memory.role === 'playing',
};

/** A command that is not allowed now does nothing, and is never kept for later. @type {(model: Model, command: Command) => void} */
export function obey(model, command) {
  const { memory, ownRace: race } = model;
  if (!ALLOWED[command.type](model)) return;
  switch (command.type) {
    case 'roll':
      model.rolling = (race?.played ?? 0) + 1;
      return;
    case 'choose':
      if (race && choicesOf(model).includes(command.choice)) memory.conduct.choices[race.played + 1] = command.choice;
      return;
    case 'ready':
    case 'unready':
      model.wish = command.type === 'ready' ? model.rules : null;
      return;
    case 'resign':
      memory.conduct.resigned = true;
      return;
    case 'claim':
      return void (race && model.send({ type: 'claim', race: race.number, turn: race.played + 1 }));
    case 'change':
      model.isChanging = true;
      return model.send(command);
    case 'step_down':
      model.wish = null;
      return model.send({ type: 'step_down' });
    case 'queue':
      memory.role = 'queued';
      return;
    case 'unqueue':
      memory.role = 'watching';
      return model.send({ type: 'unqueue' });
    case 'dismiss':
      return model.send({ type: 'dismiss' });
    case 'say':
      return model.send(command);
    case 'leave':
      memory.role = 'leaving';
      memory.conduct.resigned = true;
      return model.send({ type: 'leave' });
  }
}
