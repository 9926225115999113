// In a game with a bust: the camp that the mover would fall back to, and the stretch of track that is at stake.
import { svg } from '../ui/dom.js';
import { art, span, through } from './shapes.js';

/** @import { Point, Track } from './shapes.js' */

/** @type {(track: Track, racer: number, camp: number, square: number) => SVGElement} */
export function drawCamp(track, racer, camp, square) {
  const stake = span(camp, square).map((passed) => track.centre(passed, racer));
  const { x, y, facing } = track.spot(camp, racer, false);
  const scale = track.figureScale;
  /** Beside the racer while they still stand there. @type {Point} */
  const pitch = { x: x - facing * (camp === square ? 26 : 6) * scale, y };
  return svg('g', { class: `camp racer-${racer}` },
    camp === square ? '' : svg('path', { class: 'stake', d: through(stake), 'stroke-width': 24 * scale }),
    art('tent', pitch, scale * 0.85));
}
