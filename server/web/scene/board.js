// A board that winds to and fro: with ladders and chutes, with the investors' tiles, or with both.
import { svg } from '../ui/dom.js';
import { art, backdrop, clamp, distance, label, mix, through } from './shapes.js';

/** @import { Rules, Tile } from '../race/types.js' */
/** @import { Point, Size, Spot, Track } from './shapes.js' */

const SKY = 64;
const LAWN = 50;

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

/**
 * A tile shows its price until it is sold, and then its owner and what a visit costs.
 * @type {(tile: Tile, rent: number, centre: Point, cell: Size) => SVGElement[]}
 */
function drawDeed({ owner, houses, price, admission }, rent, { x, y }, { width, height }) {
  const band = Math.min(height * 0.32, 24);
  const foot = { x, y: y + height / 2 - band / 2 - 3 };
  const amount = owner === null ? price : admission * (1 + houses * rent);
  const text = `$${amount.toLocaleString('en', { notation: 'compact' })}`;
  if (owner === null) return [label(text, foot, band * 0.7, 'price')];

  const scale = Math.min(height / 52, width / 58, 1.5);
  const shown = houses > 3 ? 1 : houses;
  const ground = foot.y - band / 2 - 1;
  /** Racer 0's band is square and racer 1's round, so that colour is not the only sign. */
  const rx = owner === 0 ? 2 : band / 2;
  return [
    svg('rect', { class: `plot racer-${owner}`, x: x - width / 2 + 2, y: y - height / 2 + 2, width: width - 4, height: height - 4, rx: 6 }),
    svg('rect', { class: `band racer-${owner}`, x: x - width / 2 + 5, y: foot.y - band / 2 - 1, width: width - 10, height: band, rx }),
    label(text, { x, y: foot.y - 1 }, band * 0.7, 'rent'),
    ...Array.from({ length: shown }, (_, i) => art('house', { x: x + width / 2 - (13 + 15 * i) * scale, y: ground }, scale)),
    ...(houses > 3 ? [label(`${houses}×`, { x: x + width / 2 - 33 * scale, y: ground - 6 * scale }, 12 * scale, 'count')] : []),
  ];
}

/** @type {(count: number, wide: boolean) => number} */
function columnsFor(count, wide) {
  if (count === 100 || (wide && count > 50 && count < 100)) return 10;
  const ideal = Math.max(2, Math.round(Math.sqrt(count * (wide ? 1.5 : 0.8))));
  return [ideal, ideal + 1, ideal - 1].find((columns) => columns > 1 && count % columns === 0) ?? ideal;
}

/** @type {(rules: Rules, wide: boolean) => Track} */
export function drawBoard({ start, finish, jumps, estate }, wide) {
  // The start is a tile like any other when it can be bought; otherwise racers wait on the lawn.
  const first = estate ? start : start + 1;
  const count = finish - first + 1;
  const columns = columnsFor(count, wide);
  const rows = Math.ceil(count / columns);
  const size = wide ? { width: 1040, height: 600 } : { width: 480, height: estate || count > 100 ? 620 : 560 };
  const margin = wide ? 44 : 12;
  const bottom = size.height - (estate ? 22 : LAWN);
  const cell = { width: (size.width - 2 * margin) / columns, height: Math.min(130, (bottom - SKY) / rows) };
  const unit = Math.min(cell.width, cell.height);
  const top = bottom - rows * cell.height;

  /** @type {(square: number) => Spot} */
  const centre = (square) => {
    if (square < first) return { x: margin + Math.max(cell.width / 2, 34), y: bottom + LAWN * 0.5, facing: 1 };
    const row = Math.floor((square - first) / columns);
    const step = (square - first) % columns;
    const column = row % 2 ? columns - 1 - step : step;
    return { x: margin + (column + 0.5) * cell.width, y: bottom - (row + 0.5) * cell.height, facing: row % 2 ? -1 : 1 };
  };
  const squares = Array.from({ length: count }, (_, i) => first + i);
  const cells = squares.map((square) => {
    const { x, y } = centre(square);
    const shade = square === finish ? 'goal' : `shade-${estate ? 0 : square % 2}`;
    return svg('rect', {
      class: `cell ${shade}`, x: x - cell.width / 2 + 2, y: y - cell.height / 2 + 2, width: cell.width - 4, height: cell.height - 4, rx: 6,
    });
  });
  const type = clamp(unit * 0.3, 9, 17);
  const numbers = squares.map((square) => {
    const { x, y } = centre(square);
    return label(square, { x: x - cell.width / 2 + 6, y: y - cell.height / 2 + 4 + type * 0.6 }, type, 'corner');
  });
  const deeds = squares.map(() => svg('g'));
  const girth = clamp(unit * 0.21, 6, 14);
  const goal = centre(finish);
  const lawn = centre(start);

  const drawing = [
    ...backdrop(size, top + 20),
    svg('rect', { class: 'grass', x: -1200, y: top + 110, width: size.width + 2400, height: size.height }),
    ...[-130, -60, -12, size.width + 14, size.width + 70, size.width + 140].map((x, i) => art('tree', { x, y: size.height - 20 - ((i * 170) % 330) }, 1.6)),
    ...[0.35, 0.5, 0.62, 0.8, 0.93].map((share, i) => art(i % 2 ? 'tuft' : 'flower', { x: size.width * share, y: size.height - 3 - (estate ? 0 : 8 * (i % 3)) })),
    svg('rect', { class: 'frame', x: margin - 6, y: top - 6, width: size.width - 2 * margin + 12, height: bottom - top + 12, rx: 12 }),
    svg('path', { class: 'route', d: through(squares.map(centre)), 'stroke-width': unit * 0.4 }),
    ...cells,
    ...deeds,
    ...jumps.map(([from, to]) => (to > from ? drawLadder : drawChute)(centre(from), centre(to), girth)),
    ...numbers,
    art('flag', { x: goal.x + cell.width * 0.12, y: goal.y + (estate ? 0 : cell.height * 0.25) }, clamp(unit / 60, 0.5, 1)),
    ...(estate ? [] : [label('START', { x: lawn.x + 74, y: lawn.y + 4 }, 15, 'sign')]),
  ];

  /** @type {(Tile | undefined)[]} */
  let drawn = [];
  const figureScale = clamp(unit / (estate ? 62 : 46), 0.65, 1.15);
  return {
    size,
    drawing,
    figureScale,
    spot(square, racer, shared) {
      const { x, y, facing } = centre(square);
      const nudge = shared ? (racer === 0 ? -19 : 19) * figureScale : 0;
      return { x: x + nudge, y: y + (square < first ? 16 : cell.height * (estate ? 0.14 : 0.3)), facing };
    },
    showTiles(tiles = []) {
      for (const [i, deed] of deeds.entries()) {
        const tile = tiles[i];
        if (tile !== drawn[i]) deed.replaceChildren(...(tile && estate ? drawDeed(tile, estate.house_rent, centre(first + i), cell) : []));
      }
      drawn = tiles;
    },
  };
}
