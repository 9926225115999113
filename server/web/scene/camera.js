// Moves in on a track whose numbers are too small to read from afar.
import { clamp } from './shapes.js';

/** @import { Point, Size, Track } from './shapes.js' */

/** In the screen's pixels. */
const LEAST_TYPE = 9;
const COMFORTABLE_TYPE = 12;

/** How much a track is scaled to be seen whole. @type {(size: Size, frame: Size) => number} */
const wholeScale = (size, frame) => Math.min(frame.width / size.width, frame.height / size.height);

/** @type {(track: Track, frame: Size) => boolean} */
export const isDense = ({ size, typeSize }, frame) => typeSize * wholeScale(size, frame) < LEAST_TYPE;

/** The CSS transform that brings the points as near as it can while all stay in the frame. @type {(track: Track, frame: Size, points: Point[]) => string} */
export function closeUp({ size, typeSize, figureScale }, frame, points) {
  const scale = wholeScale(size, frame);
  const xs = points.map(({ x }) => frame.width / 2 + (x - size.width / 2) * scale);
  const ys = points.map(({ y }) => frame.height + (y - size.height) * scale);
  const margin = 70 * figureScale * scale;
  const [left, right] = [Math.min(...xs) - margin, Math.max(...xs) + margin];
  const [top, bottom] = [Math.min(...ys) - margin, Math.max(...ys) + margin / 2];
  const zoom = Math.max(1, Math.min(COMFORTABLE_TYPE / (typeSize * scale), frame.width / (right - left), frame.height / (bottom - top)));
  /** @type {(from: number, to: number, whole: number) => number} */
  const shift = (from, to, whole) => clamp((whole - (from + to) * zoom) / 2, whole * (1 - zoom), 0);
  return `translate(${shift(left, right, frame.width)}px, ${shift(top, bottom, frame.height)}px) scale(${zoom})`;
}
