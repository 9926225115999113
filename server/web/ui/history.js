// The race so far: the log and the odds.
import { through } from '../scene/shapes.js';
import { byId, html, redraw, svg } from './dom.js';
import { describeTurn, percent } from './words.js';

/** @import { Rules, State, Turn } from '../race/types.js' */
/** @import { Witness } from '../race/witness.js' */

const LOG_LINES = 100;
const CHART_POINTS = 160;

/** Each turn's line is made once, so a screen reader keeps its place as the log grows. @type {WeakMap<Turn, HTMLElement>} */
const lines = new WeakMap();

/** @type {(rules: Rules, race: Witness | null, state: State) => void} */
export function showLog(rules, race, state) {
  const log = byId('log');
  const turns = race?.turns.slice(Math.max(0, state.turn - LOG_LINES), state.turn).filter(Boolean) ?? [];
  const wanted = turns.reverse().map((turn) => {
    const line = lines.get(turn) ?? html('li', { class: `racer-${turn.racer}`, value: turn.turn }, describeTurn(turn, rules));
    lines.set(turn, line);
    return line;
  });
  const kept = new Set(/** @type {Element[]} */ (wanted));
  for (const line of [...log.children]) if (!kept.has(line)) line.remove();
  let cursor = log.firstElementChild;
  for (const line of wanted) {
    if (line === cursor) cursor = line.nextElementSibling;
    else log.insertBefore(line, cursor);
  }
}

/** Racer 0's chance fills the chart from the bottom and racer 1's from the top; a gap between is a tie. @type {(race: Witness, state: State) => SVGElement[]} */
function chart(race, state) {
  const points = Math.min(state.turn, CHART_POINTS);
  const samples = Array.from({ length: points + 1 }, (_, i) => {
    const turn = Math.round((i * state.turn) / Math.max(points, 1));
    return turn === 0 ? race.openingOdds : race.turns[turn - 1]?.odds;
  }).filter((odds) => Array.isArray(odds));
  if (samples.length < 2 && state.odds) samples.splice(0, 1, state.odds, state.odds);
  const areas = [0, 1].map((racer) => {
    const edge = through(samples.map((odds, i) => ({ x: (100 * i) / (samples.length - 1), y: 100 * (racer === 0 ? 1 - odds[0] : odds[1]) })));
    return svg('g', { class: `racer-${racer}` }, svg('path', { class: 'area', d: `${edge}V${racer === 0 ? 100 : 0}H0z` }), svg('path', { class: 'edge', d: edge }));
  });
  return [...areas, svg('path', { class: 'even', d: 'M0 50H100' })];
}

/** @type {(rules: Rules, race: Witness | null, state: State) => void} */
export function showOdds({ racers }, race, state) {
  const { odds } = state;
  byId('odds').hidden = !odds;
  if (!odds || !race) return;
  redraw(byId('odds-figures'), odds, () => racers.map(({ name }, racer) => html('span', { class: `racer-${racer}` }, `${name} `, html('b', {}, percent(odds[racer])), ' ')));
  redraw(byId('odds-bar', SVGSVGElement), odds, () => odds.map((chance, racer) => (
    svg('rect', { class: `racer-${racer}`, x: racer * 100 * (1 - chance), width: 100 * chance, height: 1 })
  )));
  redraw(byId('odds-chart', SVGSVGElement), [race.number, state.turn, race.unbroken], () => chart(race, state));
}
