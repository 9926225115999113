// A racer's figure on the track. It is always placed where it belongs; an animation only shows how it got there.
import { mayAnimate, svg } from '../ui/dom.js';
import { distance, mix, transformOf } from './shapes.js';

/** @import { Point, Spot } from './shapes.js' */

/** The arcs of a hop from each spot to the next. @type {(spots: Point[]) => Point[]} */
export function hops(spots) {
  return spots.flatMap((to, i) => {
    if (i === 0) return [to];
    const from = spots[i - 1];
    const lift = Math.min(20, distance(from, to) / 3);
    return [0.33, 0.67, 1].map((share) => ({
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share) - lift * Math.sin(share * Math.PI),
    }));
  });
}

export class Runner {
  #figure;
  #pivot = svg('g', { class: 'pivot' });
  #remark = svg('text', { class: 'remark', y: -82 });
  /** @type {Animation | undefined} */
  #motion;

  /**
   * @param {string} figure
   * @param {number} racer
   * @param {number} scale
   */
  constructor(figure, racer, scale) {
    this.#figure = svg('use', { href: `#art-${figure}` });
    this.#pivot.append(this.#figure);
    const pointer = svg('path', { class: 'pointer', d: 'M-8-10H8L0 0z', transform: `translate(0 ${figure === 'tortoise' ? -50 : -69})` });
    const body = svg('g', { transform: `scale(${scale})` }, svg('ellipse', { class: 'base', rx: 22, ry: 6.5 }), this.#pivot, pointer, this.#remark);
    this.element = svg('g', { class: `runner racer-${racer}` }, body);
  }

  /** @type {(spot: Spot, mood: { next: boolean, out: boolean, won: boolean }) => void} */
  stand(spot, mood) {
    this.element.style.transform = transformOf(spot);
    this.#figure.setAttribute('transform', `scale(${spot.facing} 1)`);
    for (const [name, holds] of Object.entries(mood)) this.element.classList.toggle(name, holds);
  }

  /** Replaces any motion under way, so the picture never falls behind. @type {(path: Point[], ms: number, delay?: number) => void} */
  travel(path, ms, delay = 0) {
    this.halt();
    if (!mayAnimate() || path.length < 2) return;
    const frames = path.map((point) => ({ transform: transformOf(point) }));
    this.#motion = this.element.animate(frames, { duration: ms, delay, fill: 'backwards' });
  }

  /** Head over heels. @type {(path: Spot[], ms: number, delay: number) => void} */
  tumble(path, ms, delay) {
    this.travel(path, ms, delay);
    if (mayAnimate()) this.#pivot.animate({ transform: ['rotate(0deg)', `rotate(${-360 * path[0].facing}deg)`] }, { duration: ms, delay });
  }

  halt() {
    this.#motion?.cancel();
  }

  /** A word or two that floats up and fades. @param {string} text */
  say(text) {
    if (!mayAnimate()) return;
    this.#remark.textContent = text;
    this.#remark.animate({ opacity: [0, 1, 1, 1, 0], transform: ['translateY(10px)', 'translateY(-12px)'] }, 1400);
  }
}
