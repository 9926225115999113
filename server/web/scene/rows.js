// A board of three rows, as in the Royal Game of Ur: each racer sets out on a row of their own, shares the middle one, and turns home.
import { svg } from '../ui/dom.js';
import { figureOf } from './cast.js';
import { drawMarks } from './marks.js';
import { art, backdrop, box, label, span } from './shapes.js';

/** @import { Rules } from '../race/types.js' */
/** @import { Point, Size, Track } from './shapes.js' */

/** @typedef {{ opening: number, shared: number, closing: number }} Rows How many squares each stretch has. */

const LONGEST_ROW = 12;

/**
 * Null unless the private squares come first and last, and leave room beside the shared ones for the start and the finish.
 * @type {(rules: Rules) => Rows | null}
 */
export function rowsOf({ start, finish, jumps, private: own = [] }) {
  const shared = span(start + 1, finish - 1).filter((square) => !own.includes(square));
  const opening = shared[0] - start - 1;
  const closing = finish - 1 - shared[shared.length - 1];
  const fits = opening > 0 && opening + closing === own.length && own.length + 2 <= shared.length && shared.length <= LONGEST_ROW;
  return fits && jumps.length === 0 ? { opening, shared: shared.length, closing } : null;
}

/** @type {(rules: Rules, rows: Rows, size: Size) => Track} */
export function drawRows(rules, { opening, shared }, size) {
  const { start, finish } = rules;
  const upright = size.width < size.height * 1.15;
  const length = upright ? Math.min((size.height - 24) / shared, size.width / 5.4) : Math.min((size.width - 40) / shared, size.height / 4.3);
  const breadth = upright ? Math.min(length * 1.3, size.width / 5.4) : length;
  const middle = { x: size.width / 2, y: upright ? size.height / 2 : size.height * 0.55 };
  /** @type {(along: number, across: number) => Point} */
  const at = (along, across) => {
    const [a, b] = [(along - (shared - 1) / 2) * length, across * breadth];
    return upright ? { x: middle.x + b, y: middle.y + a } : { x: middle.x + a, y: middle.y - b };
  };
  /** @param {number} square */
  const isShared = (square) => square - start > opening && square - start <= opening + shared;
  /** @type {(square: number, racer: number) => Point} */
  const centre = (square, racer) => {
    const step = square - start;
    if (isShared(square)) return at(step - opening - 1, 0);
    const side = (racer === 0 ? -1 : 1) * (square === start || square === finish ? 1.15 : 1);
    return at(step <= opening ? opening - step : opening + 2 * shared - step, side);
  };
  const cell = upright ? { width: breadth, height: length } : { width: length, height: breadth };
  const face = { width: cell.width - 4, height: cell.height - 4 };
  const typeSize = Math.max(14, length * 0.2);
  const places = span(start + 1, finish - 1).flatMap((square) => (isShared(square) ? [0] : [0, 1]).map((racer) => ({ square, racer, ...centre(square, racer) })));

  const drawing = [
    ...backdrop(size, size.height * 0.16),
    svg('rect', { class: 'sand', x: -1200, y: size.height * 0.26, width: size.width + 2400, height: size.height }),
    ...places.map((place) => box(place, { width: cell.width + 8, height: cell.height + 8 }, 'inlay', 9)),
    ...places.flatMap(({ square, racer, x, y }) => [
      box({ x, y }, face, 'cell'),
      ...(isShared(square) ? [] : [box({ x, y }, face, `plot racer-${racer}`)]),
      ...drawMarks(rules, square, { x, y }, length * 0.82),
      label(square, { x: x - face.width / 2 + 3, y: y - face.height / 2 + 2 + typeSize * 0.55 }, typeSize, 'corner'),
    ]),
    ...[0, 1].flatMap((racer) => [start, finish].flatMap((square) => {
      const { x, y } = centre(square, racer);
      const outward = racer === 0 ? -1 : 1;
      const caption = upright ? { x: x + outward * (length * 0.45 + 32), y } : { x, y: y - outward * length * 0.6 };
      return [
        svg('circle', { class: square === start ? 'hollow' : 'hollow goal', cx: x, cy: y, r: length * 0.4 }),
        label(square === start ? 'Start' : 'Home', caption, Math.max(17, typeSize), 'count'),
      ];
    })),
    ...(upright && rules.pieces ? [0, 1] : []).map((racer) => {
      const figure = art(figureOf(rules, racer), at(opening - 1.1, racer === 0 ? -2.25 : 2.25), 1.35);
      return svg('g', { class: `onlooker racer-${racer}` }, figure);
    }),
  ];
  return {
    size,
    drawing,
    figureScale: length / 62,
    typeSize,
    squareSize: length,
    centre,
    spot(square, racer, together) {
      const { x, y } = centre(square, racer);
      return { x: x + (together && isShared(square) ? (racer - 0.5) * length * 0.5 : 0), y: y + length * 0.3, facing: 1 };
    },
  };
}
