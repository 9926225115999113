// A board that winds to and fro: with ladders and chutes, the investors' tiles or marked squares.
import { rentOf } from '../race/estate.js';
import { svg } from '../ui/dom.js';
import { drawDeed, drawDeedKey } from './deeds.js';
import { drawMarks } from './marks.js';
import { art, backdrop, box, clamp, distance, label, mix, span, through } from './shapes.js';

/** @import { Rules } from '../race/types.js' */
/** @import { Point, Size, Spot, Track } from './shapes.js' */

const LAWN = 44;

/** A point on the curve of a chute. @type {(from: Point, to: Point, share: number) => Point} */
function onChute(from, to, share) {
  const length = distance(from, to) || 1;
  const sway = (Math.sin(share * 2 * Math.PI) * Math.min(22, length / 9)) / length;
  return { x: mix(from.x, to.x, share) - (to.y - from.y) * sway, y: mix(from.y, to.y, share) + (to.x - from.x) * sway };
}

/** @type {(from: Point, to: Point, girth: number) => SVGElement} */
function drawChute(from, to, girth) {
  const d = through(Array.from({ length: 33 }, (_, i) => onChute(from, to, i / 32)));
  return svg('g', { class: 'chute' },
    svg('path', { class: 'rim', d, 'stroke-width': girth + 3 }),
    svg('path', { class: 'slide', d, 'stroke-width': girth }),
    svg('path', { class: 'shine', d, 'stroke-width': girth / 3 }),
    svg('circle', { cx: from.x, cy: from.y, r: girth * 0.8, 'stroke-width': girth / 2.5 }));
}

/** @type {(from: Point, to: Point, girth: number) => SVGElement} */
function drawLadder(from, to, girth) {
  const length = distance(from, to);
  const half = girth * 0.62;
  const rungs = Math.max(2, Math.round(length / (girth * 1.1)));
  const steps = Array.from({ length: rungs }, (_, i) => `M${(length * (i + 0.5)) / rungs} ${-half}V${half}`);
  const d = `${steps.join('')}M0 ${-half}H${length}M0 ${half}H${length}`;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg('g', { class: 'ladder', transform: `translate(${from.x} ${from.y}) rotate(${angle})` },
    svg('path', { class: 'rim', d, 'stroke-width': girth / 4 + 2.5 }),
    svg('path', { class: 'wood', d, 'stroke-width': girth / 4 }));
}

/** Rows of ten are the easiest to read, and full rows the next. @type {(count: number, shape: number) => number} */
function columnsFor(count, shape) {
  const ideal = Math.max(2, Math.round(Math.sqrt(count * shape)));
  if (count === 100 || (count % 10 === 0 && Math.abs(ideal - 10) <= 1)) return 10;
  return [ideal, ideal + 1, ideal - 1].find((columns) => columns > 1 && count % columns === 0) ?? ideal;
}

/** @type {(rules: Rules, size: Size) => Track} */
export function drawBoard(rules, size) {
  const { start, finish, jumps, estate } = rules;
  // The start is a tile like any other when it can be bought; otherwise racers wait on the lawn.
  const first = estate ? start : start + 1;
  const squares = span(first, finish);
  const [margin, sky] = size.width > 700 ? [36, 44] : [10, 24];
  const bottom = size.height - LAWN;
  const breadth = size.width - 2 * margin;
  const columns = columnsFor(squares.length, (breadth / (bottom - sky)) * (estate ? 1.25 : 1));
  const rows = Math.ceil(squares.length / columns);
  const cell = { width: breadth / columns, height: Math.min(130, (bottom - sky) / rows) };
  const face = { width: cell.width - 3, height: cell.height - 3 };
  const unit = Math.min(cell.width, cell.height);
  const top = bottom - rows * cell.height;

  /** @type {(square: number) => Spot} */
  const centre = (square) => {
    if (square < first) return { x: margin + Math.max(cell.width / 2, 44), y: bottom + LAWN * 0.52, facing: 1 };
    const row = Math.floor((square - first) / columns);
    const step = (square - first) % columns;
    const column = row % 2 ? columns - 1 - step : step;
    return { x: margin + (column + 0.5) * cell.width, y: bottom - (row + 0.5) * cell.height, facing: row % 2 ? -1 : 1 };
  };
  const typeSize = clamp(unit * (estate ? 0.33 : 0.38), 8, 20);
  const numbers = squares.map((square) => {
    const { x, y } = centre(square);
    return label(square, { x: x - face.width / 2 + 3, y: y - face.height / 2 + 2 + typeSize * 0.55 }, typeSize, 'corner');
  });
  const deeds = squares.map((square) => svg('g', { 'data-tile': square }));
  const band = Math.min(face.height * 0.34, 26);
  const girth = clamp(unit * 0.19, 5, 14);
  const goal = centre(finish);
  const lawn = centre(start);

  const drawing = [
    ...backdrop(size, top + 20),
    svg('rect', { class: 'grass', x: -1200, y: top + 110, width: size.width + 2400, height: size.height }),
    ...[-130, -60, -12, size.width + 14, size.width + 70, size.width + 140].map((x, i) => art('tree', { x, y: size.height - 20 - ((i * 170) % 330) }, 1.6)),
    svg('rect', { class: 'frame', x: margin - 6, y: top - 6, width: breadth + 12, height: bottom - top + 12, rx: 12 }),
    svg('path', { class: 'route', d: through(squares.map(centre)), 'stroke-width': unit * 0.4 }),
    ...squares.map((square) => box(centre(square), face, square === finish ? 'cell goal' : `cell shade-${estate ? 0 : square % 2}`)),
    ...squares.flatMap((square) => drawMarks(rules, square, centre(square), unit * 0.8)),
    ...(rules.private ?? []).flatMap((square) => [0, 1].map((racer) => {
      const { x, y } = centre(square);
      return box({ x: x + (racer - 0.5) * face.width * 0.45, y: y + face.height * 0.42 }, { width: face.width * 0.4, height: unit * 0.1 }, `own racer-${racer}`, 2);
    })),
    ...jumps.map(([from, to]) => (to > from ? drawLadder : drawChute)(centre(from), centre(to), girth)),
    ...deeds,
    art('flag', { x: goal.x + cell.width * 0.16, y: goal.y + (estate ? 0 : cell.height * 0.4) }, clamp(unit / 80, 0.3, 1)),
    ...numbers,
    estate ? drawDeedKey({ x: size.width / 2, y: bottom + LAWN * 0.57 }) : label('START', { x: lawn.x + 84, y: lawn.y + 2 }, 16, 'sign'),
  ];

  /** @type {string[]} */
  const drawn = [];
  const figureScale = estate ? clamp((cell.height - band) / 54, 0.4, 1.15) : clamp(unit / 52, 0.55, 1.15);
  // On a tile a figure stands above the band, so that the rent can be read.
  const feet = estate ? face.height / 2 - band - 2 - 7 * figureScale : cell.height * 0.34;
  return {
    size,
    drawing,
    figureScale,
    typeSize,
    squareSize: unit,
    centre,
    spot(square, racer, shared) {
      const { x, y, facing } = centre(square);
      const nudge = shared ? (racer - 0.5) * Math.min(36 * figureScale, square < first ? 40 : cell.width * 0.5) : 0;
      return { x: x + nudge, y: y + (square < first ? 13 : feet), facing };
    },
    showTiles(state) {
      for (const [i, square] of squares.entries()) {
        const tile = state.tiles?.[i];
        const rent = rentOf(rules, state, square);
        const facts = `${tile?.owner} ${tile?.houses} ${tile?.price} ${rent}`;
        if (facts !== drawn[i]) deeds[i].replaceChildren(...(tile ? drawDeed(tile, rent, centre(square), face, band) : []));
        drawn[i] = facts;
      }
    },
  };
}
