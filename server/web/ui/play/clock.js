// The time that is left for a turn.
import { byId, setText } from '../dom.js';

const HURRY_SECONDS = 5;

let timer = 0;

/** @param {number | null} deadline On the clock of `performance.now()`. */
export function showClock(deadline) {
  const clock = byId('clock');
  clearTimeout(timer);
  clock.hidden = deadline === null;
  if (deadline === null) return;
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  setText(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  clock.classList.toggle('hurry', seconds <= HURRY_SECONDS);
  if (left > 0) timer = setTimeout(() => showClock(deadline), left % 1000 || 1000);
}
