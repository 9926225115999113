// Turns and results as sentences.
import { debtOf } from '../../race/estate.js';
import { previewChoice } from '../../race/track.js';
import { dollars, isolated, plain, signed, those } from '../words.js';
import { lastRoll } from './moment.js';

/** @import { Choice, Effect, Result, Rules, Turn } from '../../race/types.js' */
/** @import { Moment, Person } from './moment.js' */

/** A roll may carry a racer past the last square. @type {(rules: Rules, square: number) => number} */
export const onTrack = ({ finish }, square) => Math.min(square, finish);

/** Where a piece stands. @type {(rules: Rules, square: number) => string} */
export function placeOf({ start, finish }, square) {
  return square === start ? 'start' : square >= finish ? 'home' : String(square);
}

/** @type {(effect: Effect, turn: Turn, moment: Moment) => string} */
function describeEffect(effect, turn, { rules, race, people }) {
  switch (effect.kind) {
    case 'overshoot': return rules.overshoot === 'stay' ? 'Too far!' : 'Bounces off the finish!';
    case 'jump': return `${effect.to > effect.from ? 'Up a ladder' : 'Down a chute'} from ${effect.from}!`;
    case 'tumble': return rules.pieces ? `Captures ${people[effect.racer].short}’s piece!` : `${people[effect.racer].short} tumbles back to ${effect.to}!`;
    case 'again': return 'Another roll!';
    case 'miss': return 'Misses the next turn.';
    case 'buy': return `Buys it for ${dollars(effect.cost)}.`;
    case 'build': return `Builds a house for ${dollars(effect.cost)}.`;
    case 'pay': return `Pays ${people[effect.racer].short} ${dollars(effect.amount)}.`;
    case 'bankrupt': return `Owed ${dollars((race && debtOf(rules, race, turn)) ?? 0)}: bankrupt, and out!`;
    default: return '';
  }
}

/** What the mover did, to follow their name. @type {(turn: Turn, rules: Rules) => string} */
function describeMove({ racer, move, steps, positions, effects, choice, choices }, rules) {
  const advance = effects.find((effect) => effect.kind === 'advance');
  const bust = effects.find((effect) => effect.kind === 'bust');
  const moves = advance && `moves from ${placeOf(rules, advance.from)} to ${placeOf(rules, advance.to)}.`;
  const square = onTrack(rules, positions[racer]);
  if (choice !== undefined) return ` ${moves ?? (choice === 'hold' ? `holds, and camps on ${square}.` : 'rolls on.')}`;
  const thrown = move === null ? ` rolls ${plain(steps)}` : `: ${isolated(move)}${steps === 0 ? '' : ` ${signed(steps)}`}`;
  if (bust) return `${thrown}. Bust! ${bust.from === bust.to ? 'Stays on' : `Back from ${bust.from} to`} ${bust.to}.`;
  if (rules.pieces) return choices ? `${thrown}.` : `${thrown} and ${moves ?? 'cannot move.'}`;
  return `${thrown}, now on ${square}.`;
}

/** @type {(turn: Turn, moment: Moment) => string} */
export function describeTurn(turn, moment) {
  const effects = turn.effects.map((effect) => describeEffect(effect, turn, moment));
  return those([moment.people[turn.racer].short + describeMove(turn, moment.rules), ...effects, turn.auto && '(Rolled by the server.)']).join(' ');
}

/** What moving the piece on this square would do. @type {(moment: Moment, from: number) => { from: number, to: number, text: string }} */
export function foresee(moment, from) {
  const { rules, state } = moment;
  const { to, effects } = previewChoice(rules, state, lastRoll(moment)?.steps ?? 0, from);
  /** @type {Partial<Record<Effect['kind'], string>>} */
  const words = { jump: 'by a ladder or chute', tumble: 'capturing a piece', again: 'and roll again', miss: 'and miss a turn' };
  return { from, to, text: those([`From ${placeOf(rules, from)} to ${placeOf(rules, to)}`, ...effects.map(({ kind }) => words[kind])]).join(', ') };
}

/** @type {(choice: Choice, rules: Rules) => string} */
export function describeChoice(choice, rules) {
  if (typeof choice === 'number') return `moving from ${placeOf(rules, choice)}`;
  return choice === 'hold' ? 'holding' : 'rolling on';
}

/** Who won. @type {(result: Result, people: Person[]) => string} */
export function headline({ winner, reason }, people) {
  if (winner !== null) return `${people[winner].short} wins!`;
  return reason === 'tie' ? "It's a tie." : 'Nobody wins.';
}

/** Why, unless somebody simply finished. @type {(result: Result, people: Person[]) => string} */
export function describeReason({ winner, reason }, people) {
  const loser = winner === null ? 'Both' : people[1 - winner].short;
  switch (reason) {
    case 'finish':
    case 'tie': return '';
    case 'limit': return 'The race reached its limit of turns.';
    case 'resigned': return `${loser} resigned.`;
    case 'timeout': return `${loser} ran out of time.`;
    case 'forfeit': return `${loser} forfeited, by sending no seed in time.`;
    default: return `(${reason})`;
  }
}
