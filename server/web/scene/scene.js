// The picture of a race: picks a track to suit the rules, and moves the racers on it.
import { svg } from '../ui/dom.js';
import { drawBoard } from './board.js';
import { figureOf } from './cast.js';
import { hops, Runner } from './runner.js';
import { clamp, mix } from './shapes.js';
import { drawTrail } from './trail.js';

/** @import { Rules, State, Turn } from '../race/types.js' */

const STEP_MS = 130;
const TUMBLE_MS = 600;

/** @type {(rules: Rules, wide: boolean) => import('./shapes.js').Track} */
function trackFor(rules, wide) {
  if (rules.estate || rules.jumps.length > 0) return drawBoard(rules, wide);
  if (rules.view === 'lanes') return drawTrail(rules, 'mountain', wide);
  return drawTrail(rules, rules.view === 'line' ? 'meadow' : 'hill', wide);
}

/** Every square from one to the other, both included. @type {(from: number, to: number) => number[]} */
function span(from, to) {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + i * Math.sign(to - from));
}

/** @param {Turn} turn */
function remarkOn({ effects, steps }) {
  for (const effect of effects) {
    if (effect.kind === 'pay') return `−$${effect.amount}`;
    if (effect.kind === 'build') return 'House!';
    if (effect.kind === 'jump') return effect.to > effect.from ? 'Up!' : 'Whee!';
    if (effect.kind === 'overshoot') return 'Too far!';
  }
  return steps === 0 ? 'Zzz' : `${steps > 0 ? '+' : '−'}${Math.abs(steps)}`;
}

export class Scene {
  #rules;
  #track;
  #runners;
  #positions;
  /** When each racer last moved. A move takes no longer than the pause before it. */
  #movedAt = [-Infinity, -Infinity];
  #turn = 0;

  /**
   * @param {Rules} rules
   * @param {boolean} wide
   */
  constructor(rules, wide) {
    this.#rules = rules;
    this.#track = trackFor(rules, wide);
    this.#positions = [rules.start, rules.start];
    this.#runners = [0, 1].map((racer) => new Runner(figureOf(rules, racer), racer, this.#track.figureScale));
    const { size, drawing } = this.#track;
    const frame = { viewBox: `0 0 ${size.width} ${size.height}`, preserveAspectRatio: 'xMidYMax meet', 'aria-hidden': 'true' };
    // The racers have a layer of their own, so that moving them does not repaint the scenery.
    this.elements = [
      svg('svg', { class: 'scene', ...frame }, ...drawing),
      svg('svg', { class: 'scene figures', ...frame }, ...this.#runners.map(({ element }) => element)),
    ];
  }

  /**
   * @param {State} state
   * @param {{ turn?: Turn, winner?: number | null }} [news] `turn` led to this state just now.
   */
  show(state, { turn, winner } = {}) {
    const before = this.#positions;
    this.#positions = state.positions.map((square) => this.#onTrack(square));
    this.#track.showTiles?.(state.tiles);
    for (const [racer, runner] of this.#runners.entries()) {
      runner.stand(this.#standing(racer, this.#positions), { next: state.next === racer, out: state.out?.[racer] ?? false, won: winner === racer });
      if (!turn && state.turn !== this.#turn) runner.halt();
    }
    this.#turn = state.turn;
    if (turn) this.#act(turn, before);
  }

  /** @param {number} square */
  #onTrack(square) {
    return clamp(Math.round(square) || 0, this.#rules.start, this.#rules.finish);
  }

  /** @type {(racer: number, positions: number[]) => import('./shapes.js').Spot} */
  #standing(racer, positions) {
    return this.#track.spot(positions[racer], racer, positions[0] === positions[1]);
  }

  /** @type {(turn: Turn, before: number[]) => void} */
  #act(turn, before) {
    const { racer, effects, steps } = turn;
    const now = performance.now();
    const pause = now - this.#movedAt[racer];
    this.#movedAt[racer] = now;

    const jump = effects.find((effect) => effect.kind === 'jump');
    const landing = jump ? this.#onTrack(jump.from) : this.#positions[racer];
    const { finish, overshoot } = this.#rules;
    const bounced = overshoot === 'bounce' && effects.some(({ kind }) => kind === 'overshoot');
    const squares = bounced ? [...span(before[racer], finish), ...span(finish, landing).slice(1)] : span(before[racer], landing);
    const end = this.#standing(racer, this.#positions);
    const spots = squares.map((square) => this.#track.spot(square, racer, false));
    spots[0] = this.#standing(racer, before);
    if (!jump) spots[spots.length - 1] = end;

    /** @type {import('./shapes.js').Point[]} */
    const path = steps > 0 ? hops(spots) : spots;
    const foot = spots[spots.length - 1];
    const climb = jump ? (steps > 0 ? 12 : 4) : 0;
    for (let i = 1; i <= climb; i++) path.push({ x: mix(foot.x, end.x, i / climb), y: mix(foot.y, end.y, i / climb) });
    const ms = Math.min(pause, 1100, STEP_MS * (squares.length + (jump ? 4 : 0)));
    this.#runners[racer].travel(path, ms);
    if (pause > 500) this.#runners[racer].say(remarkOn(turn));

    if (effects.some(({ kind }) => kind === 'tumble')) {
      const other = 1 - racer;
      const fall = span(before[other], this.#positions[other]).map((square) => this.#track.spot(square, other, false));
      this.#runners[other].tumble(fall, Math.min(pause, TUMBLE_MS), ms * 0.85);
    }
  }
}

/** A still picture of a game, with its racers under way. @param {Rules} rules */
export function poster(rules) {
  const scene = new Scene(rules, true);
  scene.show({ turn: 0, next: null, positions: [0.42, 0.16].map((share) => mix(rules.start, rules.finish, share)), tiles: sampleTiles(rules) });
  return scene.elements;
}

/** Tiles as they might look in mid-race. @param {Rules} rules */
function sampleTiles({ estate, start, finish }) {
  return estate && span(start, finish).map((square) => {
    const owner = [0, null, 1, null, null, 0, 1][square % 7];
    return { admission: estate.admission[1], price: estate.price[1], owner, houses: owner === null ? 0 : square % 3 };
  });
}
