// Which drawing stands for a racer.
import { svg } from '../ui/dom.js';

/** @import { Racer, Rules } from '../race/types.js' */

/** @type {[RegExp, string][]} */
const NAMESAKES = [[/turtle|tortoise/i, 'tortoise'], [/\bhare\b|rabbit|bunny/i, 'hare'], [/\bjack\b/i, 'boy'], [/\bjill\b/i, 'girl']];

/** @param {Racer} racer */
const longestStride = ({ moves = [] }) => Math.max(...moves.map(({ steps }) => steps));

/** People throw dice and animals have moves; of two animals, the hare has the longer leap. @type {(rules: Rules, racer: number) => string} */
export function figureOf({ racers }, racer) {
  const namesake = NAMESAKES.find(([pattern]) => pattern.test(racers[racer].name));
  if (namesake) return namesake[1];
  if (racers[racer].dice) return racer === 0 ? 'boy' : 'girl';
  return (longestStride(racers[0]) > longestStride(racers[1])) === (racer === 0) ? 'hare' : 'tortoise';
}

/** @type {(rules: Rules, racer: number) => SVGElement} */
export function portrait(rules, racer) {
  const figure = figureOf(rules, racer);
  const viewBox = figure === 'tortoise' ? '-37 -60 74 74' : '-37 -70 74 74';
  return svg('svg', { class: 'portrait', viewBox, 'aria-hidden': 'true' }, svg('use', { href: `#art-${figure}` }));
}
