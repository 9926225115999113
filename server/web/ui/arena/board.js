// What everybody in an arena sees: the clock, the standings and the podium.
import { byId, html, redraw, setText } from '../dom.js';
import { explainTrouble, showNotice } from '../notice.js';
import { counted, minutesAndSeconds } from '../words.js';

/** @import { Attendance } from '../../net/attendance.js' */
/** @import { Arena, Entrant } from '../../race/types.js' */

const PODIUM = 3;
/** @type {Record<string, string>} */
const ABSENCES = { paused: 'paused', offline: 'offline' };
/** @type {Record<string, string>} */
const PHASES = { closing: 'The bell has rung. The last races are being finished.', finished: 'The arena is over.' };

/** @type {(rank: number, name: Node | string, note: string, figure: string, kind?: string) => HTMLElement} */
export function rankedRow(rank, name, note, figure, kind = '') {
  return html('li', { class: kind }, html('span', {}, String(rank)), html('bdi', {}, name), html('small', {}, note), html('b', {}, figure));
}

/**
 * The final standings need no server, so its going is no news then.
 * @param {Attendance} attendance
 * @param {Attendance['trouble']} [trouble]
 */
export function showTrouble(attendance, trouble = attendance.trouble) {
  const { code, connection, isOver } = attendance;
  const lost = connection === 'lost' ? { text: 'The connection is lost. Keep this page open and it will catch up.' } : null;
  showNotice(isOver ? null : trouble ? explainTrouble(trouble, code) : lost);
}

/** @param {Arena} arena */
function showPodium({ phase, standings }) {
  const best = phase === 'finished' ? standings.filter(({ races }) => races > 0).slice(0, PODIUM) : [];
  byId('podium').hidden = best.length === 0;
  redraw(byId('podium'), best, () => best.map(({ rank, name, points }) => (
    html('li', { 'data-rank': rank }, html('bdi', {}, name), html('p', {}, html('b', {}, String(rank)), counted(points, 'point')))
  )));
}

/**
 * @param {Attendance} attendance
 * @param {string} status What to say until the bell.
 * @param {(entrant: Entrant) => Node | string} [nameOf]
 */
export function showBoard({ arena, rules, place }, status, nameOf = ({ name }) => name) {
  if (!arena || !rules) return;
  const own = place?.standing;
  const listed = arena.standings.map((entrant) => (entrant.player === own?.player ? own : entrant));
  const entrants = own && !listed.includes(own) ? [...listed, own] : listed;
  const noteOf = (/** @type {Entrant} */ entrant) => (arena.phase === 'finished' ? '' : (ABSENCES[entrant.status] ?? ''));
  document.title = `Arena · ${rules.title} · dicerace`;
  byId('arena').dataset.phase = arena.phase;
  setText(byId('arena-title'), rules.title);
  setText(byId('arena-status'), PHASES[arena.phase] ?? status);
  setText(byId('arena-clock'), minutesAndSeconds(arena.ms_left));
  setText(byId('standings-title'), arena.phase === 'waiting' ? `${arena.players} here` : counted(arena.players, 'player'));
  redraw(byId('standings'), entrants.map((it) => [it.rank, it.name, it.points, noteOf(it)]), () => entrants.map((entrant) => (
    rankedRow(entrant.rank, nameOf(entrant), noteOf(entrant), String(entrant.points), entrant === own ? 'own' : '')
  )));
  showPodium(arena);
}
