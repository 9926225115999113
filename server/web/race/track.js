// Movement: where steps take a piece, and what that does to the rival.

/** @import { Effect, Rules, Standing } from './types.js' */

/**
 * @typedef {object} Path
 * @property {number} from
 * @property {number | null} to Null if the piece does not move.
 * @property {Effect[]} effects
 */

/** Each racer's squares, in rising order. @param {Standing} standing */
export const piecesOf = ({ pieces, positions }) => pieces ?? positions.map((square) => [square]);

/** @type {(rules: Rules, square: number) => boolean} */
const isInside = ({ start, finish }, square) => square > start && square < finish;

/** Whether a piece that lands here meets the rival. @type {(rules: Rules, rivals: number[], square: number) => boolean} */
function meets(rules, rivals, square) {
  return isInside(rules, square) && rivals.includes(square) && !rules.private?.includes(square);
}

/** On an empty track. @type {(rules: Rules, from: number, steps: number) => Path} */
function walk({ start, finish, overshoot, jumps }, from, steps) {
  /** @type {Effect[]} */
  const effects = [];
  let target = Math.max(start, from + steps);
  if (target > finish && overshoot !== 'pass') {
    if (overshoot !== 'cap') effects.push({ kind: 'overshoot' });
    target = overshoot === 'cap' ? finish : overshoot === 'stay' ? from : Math.max(start, 2 * finish - target);
  }
  if (target === from) return { from, to: null, effects };
  const jump = jumps.find(([foot]) => foot === target);
  if (jump) effects.push({ kind: 'jump', from: target, to: jump[1] });
  return { from, to: jump ? jump[1] : target, effects };
}

/** Where the steps take the piece of `racer` that is on `from`. @type {(rules: Rules, standing: Standing, racer: number, from: number, steps: number) => Path} */
export function pathOf(rules, standing, racer, from, steps) {
  const pieces = piecesOf(standing);
  const { to, effects } = walk(rules, from, steps);
  if (to === null) return { from, to, effects: rules.pieces ? [] : effects };
  const others = pieces[racer].filter((square) => square === to).length - (to === from ? 1 : 0);
  const isBlocked = (isInside(rules, to) && others > 0) || (rules.safe?.includes(to) && meets(rules, pieces[1 - racer], to));
  if (isBlocked) return { from, to: null, effects: [] };
  return { from, to, effects: rules.pieces ? [{ kind: 'advance', from, to }, ...effects] : effects };
}

/**
 * What landing on `square` does to the rival of `racer`.
 * @param {Rules} rules
 * @param {Standing} standing
 * @param {number} racer
 * @param {number} square
 * @param {() => number} fall Draws the length of a tumble.
 * @returns {(Effect & { kind: 'tumble' })[]}
 */
export function tumblesAt(rules, standing, racer, square, fall) {
  const rival = 1 - racer;
  const rivals = piecesOf(standing)[rival];
  if (rules.collision === 'none' || standing.out?.[rival] || !meets(rules, rivals, square)) return [];
  const to = rules.collision === 'start' ? rules.start : Math.max(rules.start, square - fall());
  return [{ kind: 'tumble', racer: rival, from: square, to }];
}

/** The turn that is lost or gained by these steps and the square, if any, that they end on. @type {(rules: Rules, steps: number, square: number | null) => Effect[]} */
export function extraTurn(rules, steps, square) {
  if (square !== null && rules.miss_at?.includes(square)) return [{ kind: 'miss' }];
  const isAgain = rules.again_on?.includes(steps) || (square !== null && rules.again_at?.includes(square));
  return isAgain ? [{ kind: 'again' }] : [];
}

/**
 * What choosing the piece on `square` would do, for the racer who is next.
 * @type {(rules: Rules, standing: Standing, steps: number, square: number) => { to: number, effects: Effect[] }}
 */
export function previewChoice(rules, standing, steps, square) {
  const racer = standing.next ?? 0;
  const { to, effects } = pathOf(rules, standing, racer, square, steps);
  if (to === null) return { to: square, effects };
  // Rules with several pieces have no tumble of a drawn length.
  return { to, effects: [...effects, ...tumblesAt(rules, standing, racer, to, () => 0), ...extraTurn(rules, steps, to)] };
}
