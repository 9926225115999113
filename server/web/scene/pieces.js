// The counters of a game with several pieces each, and the move that is being considered.
import { piecesOf } from '../race/track.js';
import { mayAnimate, redraw, svg } from '../ui/dom.js';
import { clamp, label, span, transformOf } from './shapes.js';

/** @import { Rules, State, Turn } from '../race/types.js' */
/** @import { News } from './scene.js' */
/** @import { Point, Track } from './shapes.js' */

const STEP_MS = 140;
const ORIGIN = { x: 0, y: 0 };

export class Pieces {
  #rules;
  #track;
  #radius;
  #counters = svg('g');
  #preview = svg('g', { class: 'preview' });
  element = svg('g', {}, this.#counters, this.#preview);

  /**
   * @param {Rules} rules
   * @param {Track} track
   */
  constructor(rules, track) {
    this.#rules = rules;
    this.#track = track;
    this.#radius = Math.min(track.squareSize * 0.34, 46);
  }

  /** @type {(state: State, news: News) => void} */
  show(state, { turn, choices = [], move }) {
    const pieces = piecesOf(state).map((squares) => squares.map((square) => this.#onTrack(square)));
    redraw(this.#counters, [pieces, choices], () => pieces.flatMap((squares, racer) => [...new Set(squares)].map((square) => {
      const counter = this.#counter(racer, square, squares.filter((other) => other === square).length, racer === state.next && choices.includes(square));
      counter.style.transform = transformOf(this.#place(racer, square, pieces));
      return counter;
    })));
    redraw(this.#preview, [move, state.turn], () => (move && state.next !== null ? this.#drawMove(state.next, move) : []));
    if (turn && mayAnimate()) this.#act(turn, pieces);
  }

  /** @param {number} square */
  #onTrack(square) {
    return clamp(Math.round(square) || 0, this.#rules.start, this.#rules.finish);
  }

  /** Rivals on the same spot stand side by side. @type {(racer: number, square: number, pieces: number[][]) => Point} */
  #place(racer, square, pieces) {
    const [own, rivals] = [racer, 1 - racer].map((side) => this.#track.centre(square, side));
    const isCrowded = pieces[1 - racer].includes(square) && own.x === rivals.x && own.y === rivals.y;
    return { x: own.x + (isCrowded ? (racer - 0.5) * this.#radius * 1.7 : 0), y: own.y };
  }

  /** Racer 0's counters bear a square and racer 1's a ring, so that colour is not the only sign. @type {(racer: number, square: number, count: number, choosable: boolean) => SVGElement} */
  #counter(racer, square, count, choosable) {
    const r = this.#radius;
    const emblem = svg('rect', { class: 'emblem', x: -r * 0.36, y: -r * 0.36, width: r * 0.72, height: r * 0.72, rx: racer * r });
    return svg('g', { class: `piece racer-${racer}${choosable ? ' choosable' : ''}`, 'data-square': square },
      choosable ? svg('circle', { class: 'glow', r: r * 1.42 }) : '',
      svg('circle', { class: 'edge', r, cy: r * 0.16 }),
      svg('circle', { class: 'face', r }),
      count > 1 ? label(count, ORIGIN, r * 1.25, 'stack') : emblem);
  }

  /** @type {(racer: number, move: { from: number, to: number }) => SVGElement[]} */
  #drawMove(racer, { from, to }) {
    const way = span(this.#onTrack(from), this.#onTrack(to)).map((square) => this.#track.centre(square, racer));
    const end = way[way.length - 1];
    return [
      ...way.slice(1, -1).map(({ x, y }) => svg('circle', { class: 'footprint', cx: x, cy: y, r: this.#radius * 0.25 })),
      svg('circle', { class: 'picked', cx: way[0].x, cy: way[0].y, r: this.#radius * 1.42 }),
      svg('circle', { class: 'destination', cx: end.x, cy: end.y, r: this.#radius * 1.2, 'data-square': from }),
    ];
  }

  /** @type {(turn: Turn, pieces: number[][]) => void} */
  #act({ racer, effects }, pieces) {
    const landing = effects.find((effect) => effect.kind === 'jump')?.from;
    let delay = 0;
    for (const effect of effects) {
      if (effect.kind !== 'advance' && effect.kind !== 'tumble') continue;
      const [from, to] = [this.#onTrack(effect.from), this.#onTrack(effect.to)];
      const side = effect.kind === 'tumble' ? effect.racer : racer;
      const squares = effect.kind === 'tumble' ? [from] : span(from, this.#onTrack(landing ?? to));
      const way = [...squares.map((square) => this.#track.centre(square, side)), this.#place(side, to, pieces)];
      const duration = clamp(STEP_MS * way.length, 400, 800);
      this.#glide(side, to, way, { duration, delay, fill: 'backwards' }, pieces[side].filter((square) => square === to).length > 1);
      delay = duration * 0.8;
    }
  }

  /** A piece that joins a stack travels as a copy, since the stack stays put. @type {(racer: number, square: number, way: Point[], timing: KeyframeAnimationOptions, joinsStack: boolean) => void} */
  #glide(racer, square, way, timing, joinsStack) {
    const counter = joinsStack
      ? this.#counters.appendChild(this.#counter(racer, NaN, 1, false))
      : this.#counters.querySelector(`.racer-${racer}[data-square="${square}"]`);
    const motion = counter?.animate(way.map((point) => ({ transform: transformOf(point) })), timing);
    if (motion && joinsStack) motion.onfinish = () => counter?.remove();
  }
}
