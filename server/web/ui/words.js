// Rules, turns, results and verdicts as sentences.
import { totalWeight } from '../race/rules.js';

/** @import { Verdict, Word } from '../race/check.js' */
/** @import { Effect, Racer, Result, Rules, Turn } from '../race/types.js' */

/** @param {number} amount */
export const dollars = (amount) => `$${amount.toLocaleString('en')}`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} steps */
export const signed = (steps) => (steps > 0 ? `+${steps}` : String(steps).replace('-', '−'));

/** Never rounds a chance to a certainty. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** @param {Racer} racer */
function describeRacer({ name, dice = '', moves }) {
  if (!moves) return `${name} rolls ${dice === '1d6' ? 'one die' : dice}.`;
  const total = totalWeight(moves);
  return `${name}: ${moves.map((move) => `${move.name} ${signed(move.steps)} (${percent(move.weight / total)})`).join(', ')}.`;
}

/** @param {Rules} rules */
export function tagline({ racers, finish, estate, jumps, collision }) {
  const twist = estate ? ', buying tiles on the way' : jumps.length > 0 ? ', by ladder and chute' : collision === 'none' ? '' : ', with tumbles';
  return `${racers[0].name} and ${racers[1].name} race to ${finish}${twist}.`;
}

/** @param {Rules} rules */
export function describeRules({ start, finish, overshoot, order, collision, tumble, jumps, racers, estate, prize }) {
  const lines = [
    `Race from square ${start} to ${finish}. ${order === 'turns' ? 'The first to get there wins.' : 'Both move in each round, so a tie is possible.'}`,
    ...racers.map(describeRacer),
    overshoot === 'stay' && 'A move that would pass the finish is lost.',
    overshoot === 'bounce' && 'A move past the finish bounces back.',
    collision === 'tumble' && `Land on your rival and they tumble back ${tumble[0]} to ${tumble[1]} squares.`,
    collision === 'start' && 'Land on your rival and they go back to the start.',
    jumps.length > 0 && `Ladders and chutes: ${jumps.map(([from, to]) => `${from} to ${to}`).join(', ')}.`,
    estate && `Each starts with ${dollars(estate.cash)} and buys any unsold tile they land on, for ${estate.price.map(dollars).join(' to ')}.`,
    estate && `On your own tile you build a green house, for ${estate.house_cost} times its price.`,
    estate && `On your rival's you pay admission of ${estate.admission.map(dollars).join(' to ')}, and ${estate.house_rent} times that again for each house. If you cannot, you are out.`,
    prize && `Prize: ${prize}.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

/** @type {(effect: Effect, rules: Rules) => string} */
function describeEffect(effect, { racers, overshoot }) {
  switch (effect.kind) {
    case 'overshoot': return overshoot === 'stay' ? 'Too far!' : 'Bounces off the finish!';
    case 'jump': return `${effect.to > effect.from ? 'Up a ladder' : 'Down a chute'} from ${effect.from}!`;
    case 'tumble': return `${racers[effect.racer].name} tumbles back to ${effect.to}!`;
    case 'buy': return `Buys it for ${dollars(effect.cost)}.`;
    case 'build': return `Builds a green house for ${dollars(effect.cost)}.`;
    case 'pay': return `Pays ${racers[effect.racer].name} ${dollars(effect.amount)}.`;
    case 'bankrupt': return 'Bankrupt, and out of the race!';
    default: return '';
  }
}

/** @type {(turn: Turn, rules: Rules) => string} */
export function describeTurn({ racer, move, steps, positions, effects, auto }, rules) {
  const { name } = rules.racers[racer];
  const opening = move === null ? `${name} rolls ${steps}` : `${name}: ${move}${steps === 0 ? '' : ` ${signed(steps)}`}`;
  const sentences = [`${opening}, now on ${positions[racer]}.`, ...effects.map((effect) => describeEffect(effect, rules))];
  return [...sentences, auto && '(Rolled by the server.)'].filter(Boolean).join(' ');
}

/** @type {(result: Result, rules: Rules) => string} */
export function describeResult({ winner, reason }, { racers }) {
  const aside = ['finish', 'tie', 'limit'].includes(reason) ? '' : ` (${reason})`;
  if (winner !== null) return `${racers[winner].name} wins!${aside}`;
  return reason === 'tie' ? "It's a tie." : `Nobody wins.${aside}`;
}

/** @type {Record<Word, string>} */
const MEANINGS = {
  verified: 'This browser replayed the race with your own seed in the dice, and every roll matched.',
  consistent: 'This browser replayed the race from the published seeds, and every roll matched. Only a player can know who chose them.',
  'test dice': 'This server plays a fixed sequence, so nothing is claimed about fairness.',
  forfeit: 'A seed was not revealed in time, so no dice were rolled.',
  abandoned: 'The server gave no proof for this race, so its rolls cannot be checked.',
  'update to check': 'This race is in a newer format. Reload the page to check it.',
  failed: 'Do not trust this race.',
};

/** @param {Verdict} verdict */
export function explainVerdict({ word, difference }) {
  return difference ? `${MEANINGS[word]} First difference: ${difference}.` : MEANINGS[word];
}
