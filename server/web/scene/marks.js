// The signs on squares that do something: a rosette for another turn, an hourglass for a missed one, a shield for safety.
import { art } from './shapes.js';

/** @import { Rules } from '../race/types.js' */
/** @import { Point } from './shapes.js' */

/** @param {Rules} rules */
export const hasMarks = (rules) => [rules.again_at, rules.miss_at, rules.safe, rules.private].some((squares) => squares?.length);

/** @type {(rules: Rules, square: number, centre: Point, size: number) => SVGElement[]} */
export function drawMarks(rules, square, centre, size) {
  const sign = rules.miss_at?.includes(square) ? 'hourglass' : rules.again_at?.includes(square) ? 'rosette' : null;
  const marks = sign ? [art(sign, centre, size / 100)] : [];
  if (!rules.safe?.includes(square)) return marks;
  const corner = { x: centre.x + size * 0.38, y: centre.y + size * 0.36 };
  return [...marks, sign ? art('shield', corner, size / 290) : art('shield', centre, size / 140)];
}
