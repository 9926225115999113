// A winding trail: stepping stones up a hill, two lanes up a mountain, or a road through a meadow.
import { svg } from '../ui/dom.js';
import { art, backdrop, clamp, distance, label, mix, scatter, through } from './shapes.js';

/** @import { Rules } from '../race/types.js' */
/** @import { Point, Size, Track } from './shapes.js' */

/**
 * @typedef {'hill' | 'mountain' | 'meadow'} Terrain
 * @typedef {Point & { along: Point }} Station A place on the trail, and the direction of travel there.
 * @typedef {{ size: Size, top: number, reach: (y: number) => number }} Land `reach` is half its width at a height.
 */

const NUMBER_SIZE = 16;
const SCENERY = {
  hill: ['tuft', 'flower', 'tree', 'tuft', 'flower'],
  mountain: ['pine', 'rock', 'pine'],
  meadow: ['flower', 'tree', 'tuft', 'tuft'],
};

/** @type {(terrain: Terrain, size: Size) => Land} */
function landOf(terrain, size) {
  const { width, height } = size;
  const top = terrain === 'mountain' ? 62 : 104;
  const spread = Math.max(width * 0.62, 400);
  /** @param {number} y */
  const reach = (y) => {
    const depth = Math.max(0, y - top) / (height - top);
    if (terrain === 'meadow') return 4000 * Math.sqrt(depth);
    return spread * depth ** (terrain === 'hill' ? 0.5 : 0.74);
  };
  return { size, top, reach };
}

/**
 * Legs that climb gently, joined by hairpins, from the bottom left to the summit.
 * @type {(land: Land, legs: number, endY: number) => Point[]}
 */
function switchbacks({ size, reach }, legs, endY) {
  const middle = size.width / 2;
  const bottom = size.height - 42;
  const rise = (bottom - endY) / (legs - 0.75);
  const radius = rise * 0.375;
  /** @param {number} y */
  const room = (y) => Math.min(middle - 48, reach(y) - 40);
  const points = [{ x: middle - room(bottom) + 14, y: bottom }];
  for (let leg = 0; leg < legs - 1; leg++) {
    const side = leg % 2 ? -1 : 1;
    const y = bottom - rise * (leg + 0.25) - radius;
    const x = middle + side * Math.max(0, room(y - radius / 2) - radius);
    for (let i = 0; i <= 16; i++) {
      const angle = (Math.PI * i) / 16;
      points.push({ x: x + side * radius * Math.sin(angle), y: y + radius * Math.cos(angle) });
    }
  }
  const side = legs % 2 ? 1 : -1;
  return [...points, { x: middle + side * Math.max(0, room(endY) - 70), y: endY }];
}

/** @param {Point[]} path */
function lengthOf(path) {
  return path.slice(1).reduce((sum, point, i) => sum + distance(path[i], point), 0);
}

/** `count` places at equal distances along a path. @type {(path: Point[], count: number) => Station[]} */
function stations(path, count) {
  const gap = lengthOf(path) / (count - 1);
  let segment = 0;
  let passed = 0;
  return Array.from({ length: count }, (_, i) => {
    while (segment < path.length - 2 && passed + distance(path[segment], path[segment + 1]) < i * gap) {
      passed += distance(path[segment], path[++segment]);
    }
    const [a, b] = [path[segment], path[segment + 1]];
    const length = distance(a, b) || 1;
    const share = (i * gap - passed) / length;
    return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share), along: { x: (b.x - a.x) / length, y: (b.y - a.y) / length } };
  });
}

/** @type {(station: Station, offset: number) => Point} */
const beside = ({ x, y, along }, offset) => ({ x: x - along.y * offset, y: y + along.x * offset });

/** @type {(terrain: Terrain, land: Land) => SVGElement[]} */
function drawLand(terrain, { size, top, reach }) {
  const middle = size.width / 2;
  const rough = terrain === 'mountain';
  const steps = rough ? 13 : 40;
  /** @type {(side: number, last?: number) => Point[]} */
  const flank = (side, last = steps) => Array.from({ length: last + 1 }, (_, i) => {
    const y = top + (size.height + 4 - top) * (i / steps) ** (rough ? 1.15 : 2);
    const crag = rough && i > 0 ? scatter(i * 3 + side).x * 30 : 0;
    return { x: middle + side * (reach(y) + crag), y };
  });
  const outline = through([...flank(-1).reverse(), ...flank(1)]);
  if (!rough) return [svg('path', { class: 'grass', d: outline })];

  /** The mountain above a ragged line. @type {(kind: string, last: number) => SVGElement} */
  const cap = (kind, last) => {
    const [left, right] = [flank(-1, last), flank(1, last)];
    const teeth = 2 * last + 3;
    const hem = Array.from({ length: teeth }, (_, i) => ({
      x: mix(right[last].x, left[last].x, (i + 1) / (teeth + 1)),
      y: right[last].y + (i % 2 ? -8 : 14 + 20 * scatter(i).x),
    }));
    return svg('path', { class: kind, d: through([...left.reverse(), ...right, ...hem]) });
  };
  const spine = [0, 26, -6, 50, 20, 96, 70].map((dx, i) => ({ x: middle + dx, y: mix(top, size.height + 4, i / 6) }));
  const shade = through([...spine.reverse(), ...flank(1)]);
  return [svg('path', { class: 'grass', d: outline }), cap('crag', 9), cap('snow', 4), svg('path', { class: 'shade', d: shade })];
}

/** Trees and flowers, wherever they are clear of the trail. @type {(terrain: Terrain, land: Land, path: Point[], clearance: number) => SVGElement[]} */
function drawScenery(terrain, { size, top, reach }, path, clearance) {
  const trail = stations(path, 240);
  const kinds = SCENERY[terrain];
  const highest = terrain === 'mountain' ? size.height * 0.42 : top + 14;
  const plants = Array.from({ length: Math.round(size.width / 7) }, (_, i) => {
    const { x, y } = scatter(i);
    return { kind: kinds[i % kinds.length], x: mix(-0.25, 1.25, x) * size.width, y: mix(highest, size.height - 4, y) };
  });
  return plants
    .filter(({ kind, x, y }) => {
      const girth = kind === 'tree' || kind === 'pine' ? 22 : 7;
      const isClear = trail.every((point) => distance(point, { x, y: y - girth }) > clearance + girth);
      return isClear && Math.abs(x - size.width / 2) < reach(y) - 12;
    })
    .sort((a, b) => a.y - b.y)
    .map((plant) => art(plant.kind, plant, mix(0.7, 1.1, plant.y / size.height)));
}

/** @type {(spacing: number) => number} */
const numberEvery = (spacing) => [1, 5, 10, 20].find((every) => every * spacing >= 33) ?? 50;

/** @type {(squares: Station[], rules: Rules, spacing: number, breadth: number) => SVGElement[]} */
function drawStones(squares, { start }, spacing, breadth) {
  const every = numberEvery(spacing);
  const numbers = [];
  const pebbles = [];
  for (const [i, { x, y }] of squares.entries()) {
    const isEnd = i === 0 || i === squares.length - 1;
    const nearEnd = Math.min(i, squares.length - 1 - i) * spacing < 32;
    if (isEnd || ((start + i) % every === 0 && !nearEnd)) {
      const r = Math.max(NUMBER_SIZE - 1, Math.min(spacing * 0.36, breadth * 0.56));
      numbers.push(svg('ellipse', { class: isEnd ? 'stone end' : 'stone', cx: x, cy: y, rx: r * 1.1, ry: r * 0.9 }));
      numbers.push(label(start + i, { x, y }, r * (start + i > 99 ? 1 : 1.1), 'number'));
    } else {
      pebbles.push(svg('circle', { class: 'pebble', cx: x, cy: y, r: Math.min(5, spacing * 0.25) }));
    }
  }
  return [...pebbles, ...numbers];
}

/** @type {(squares: Station[], rules: Rules, spacing: number, breadth: number) => SVGElement[]} */
function drawMarkings(squares, { start }, spacing, breadth) {
  const every = Math.max(numberEvery(spacing * 0.7), squares.length > 30 ? 5 : 1);
  /** @param {Station} square */
  const across = (square) => through([beside(square, -breadth / 2), beside(square, breadth / 2)]);
  const last = squares[squares.length - 1];
  const type = Math.max(NUMBER_SIZE, breadth * 0.44);
  const milestones = squares.flatMap((square, i) => {
    if ((start + i) % every !== 0 || square === last) return [];
    return [svg('circle', { class: 'stone', cx: square.x, cy: square.y, r: type * (start + i > 99 ? 1.1 : 0.9) }), label(start + i, square, type, 'number')];
  });
  return [
    svg('path', { class: 'ticks', d: squares.map(across).join('') }),
    svg('path', { class: 'tape', d: across(squares[0]) + across(last) }),
    svg('path', { class: 'tape checks', d: across(last) }),
    ...milestones,
  ];
}

/** @type {(rules: Rules, terrain: Terrain, size: Size) => Track} */
export function drawTrail(rules, terrain, size) {
  const wide = size.width > 700;
  const land = landOf(terrain, size);
  const count = rules.finish - rules.start + 1;
  const endY = land.top + { hill: 30, mountain: 62, meadow: 56 }[terrain];
  let legs = 3;
  const roomy = (terrain === 'hill' ? 52 : 30) * (wide ? 1 : 0.72);
  const mostLegs = count > 120 ? 7 : 5;
  while (legs < mostLegs && lengthOf(switchbacks(land, legs, endY)) / count < roomy) legs += 1;
  const path = switchbacks(land, legs, endY);
  const squares = stations(path, count);
  const spacing = lengthOf(path) / (count - 1);
  const breadth = Math.min(terrain === 'mountain' ? 46 : 40, (0.56 * (size.height - endY)) / legs);

  const d = through(path);
  const goal = squares[count - 1];
  const ahead = Math.sign(goal.along.x) || 1;
  const landmarks = terrain === 'hill'
    ? [art('well', { x: goal.x + ahead * 58, y: goal.y - 2 }, 1.15)]
    : [art('flag', { x: goal.x + ahead * 6, y: goal.y - breadth / 2 })];
  if (rules.prize && terrain !== 'hill') landmarks.push(art('pail', { x: goal.x + ahead * 46, y: goal.y + 12 }, 1.1));
  const drawing = [
    ...backdrop(size, terrain === 'meadow' ? 92 : size.height * 0.62, terrain === 'mountain'),
    ...drawLand(terrain, land),
    ...drawScenery(terrain, land, [...path, { x: goal.x + ahead * 80, y: goal.y }], breadth / 2 + 5),
    svg('path', { class: 'verge', d, 'stroke-width': breadth + 6 }),
    svg('path', { class: 'road', d, 'stroke-width': breadth }),
    ...(terrain === 'mountain' ? drawLanes(path, breadth) : []),
    ...(terrain === 'hill' ? drawStones : drawMarkings)(squares, rules, spacing, breadth),
    ...landmarks,
  ];

  const figureScale = clamp(breadth / (terrain === 'hill' ? 32 : 40), 0.8, wide ? 1.3 : 1.05);
  return {
    size,
    drawing,
    figureScale,
    typeSize: NUMBER_SIZE,
    squareSize: spacing,
    centre: (square) => squares[square - rules.start],
    spot(square, racer, shared) {
      const station = squares[square - rules.start];
      const side = racer === 0 ? -1 : 1;
      const { x, y } = beside(station, terrain === 'mountain' ? (side * breadth) / 4 : 0);
      const nudge = shared ? side * 18 * figureScale : 0;
      return { x: x + nudge, y: y + (terrain === 'hill' ? -breadth * 0.36 : 4), facing: Math.sign(station.along.x) || 1 };
    },
  };
}

/** @type {(path: Point[], breadth: number) => SVGElement[]} */
function drawLanes(path, breadth) {
  const fine = stations(path, 400);
  return [-1, 1].map((side, racer) => svg('path', {
    class: `lane racer-${racer}`,
    d: through(fine.map((station) => beside(station, (side * breadth) / 4))),
    'stroke-width': breadth / 2 - 3,
  }));
}
