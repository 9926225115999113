// An arena for the wall: the link, the races in miniature and the figures, and for its organiser the controls.
import { fetchJson, linkTo, ROOT } from '../../net/addresses.js';
import { Attendance } from '../../net/attendance.js';
import { tidyName } from '../../text/names.js';
import { button, byId, html, onSubmit, redraw, setText, showScreen } from '../dom.js';
import { showInvitation } from '../invitation.js';
import { keepAwake } from '../play/awake.js';
import { rulesList } from '../rules-text.js';
import { ownArenas } from '../stored.js';
import { showBoard, showTrouble } from './board.js';
import { showFigures, showSkill } from './figures.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Entrant, Glimpse } from '../../race/types.js' */
/** @import { Forecast } from './figures.js' */

/** @param {Glimpse} race */
function miniature({ watch, names }) {
  const lanes = names.flatMap((name, racer) => [
    html('bdi', { class: `racer-${racer}` }, name),
    html('progress', { class: `racer-${racer}`, max: 100, 'aria-hidden': 'true' }),
  ]);
  return html('li', {}, html('a', { class: 'card', href: linkTo('watch', watch) }, ...lanes));
}

/** The links stay while the racers move, so that a click is not lost. @param {Glimpse[]} races */
function showMiniatures(races) {
  redraw(byId('glimpses'), races.map(({ watch, names }) => [watch, names]), () => races.map(miniature));
  const progress = races.flatMap((race) => race.progress);
  byId('glimpses').querySelectorAll('progress').forEach((bar, index) => (bar.value = progress[index]));
}

/** @type {(attendance: Attendance, entrant: Entrant) => void} */
function manage(attendance, { player, name }) {
  const [dialog, field] = [byId('entrant-dialog', HTMLDialogElement), byId('entrant-name', HTMLInputElement)];
  field.value = name;
  onSubmit('entrant-form', () => {
    attendance.order({ do: 'rename', player, name: tidyName(field.value) });
    dialog.close();
  });
  byId('entrant-remove').onclick = () => {
    attendance.order({ do: 'remove', player });
    dialog.close();
  };
  byId('entrant-cancel').onclick = () => dialog.close();
  dialog.showModal();
}

/** @param {Attendance} attendance */
function showControls(attendance) {
  const { arena, isOrganiser, connection } = attendance;
  if (!arena) return;
  const phase = isOrganiser && connection === 'live' ? arena.phase : '';
  byId('arena-start').hidden = phase !== 'waiting';
  byId('arena-start').onclick = () => attendance.order({ do: 'start' });
  byId('arena-end').hidden = phase !== 'running';
  byId('arena-end').onclick = () => confirm('End the arena now? Races under way are finished.') && attendance.order({ do: 'end' });
  byId('arena-lock').hidden = phase !== 'waiting' && phase !== 'running';
  byId('arena-lock').onclick = () => attendance.order({ do: arena.code ? 'lock' : 'unlock' });
  setText(byId('arena-lock'), arena.code ? 'Lock the door' : 'Unlock the door');
  const results = byId('arena-results', HTMLAnchorElement);
  results.hidden = connection !== 'live' || arena.phase === 'waiting' || !(isOrganiser || attendance.isOver);
  results.href = new URL(`api/arenas/${arena.watch}/results.csv`, ROOT).href;
}

/** Takes over from a session that has found an arena behind its link. @param {Session} session */
export function watchArena(session) {
  session.close();
  const attendance = new Attendance(session.code, { token: ownArenas().find(({ watch }) => watch === session.code)?.token });
  /** Undefined until it is asked for. @type {Forecast | null | undefined} */
  let forecast;
  /** @param {Entrant} entrant */
  const nameOf = (entrant) => (attendance.isOrganiser ? button(entrant.name, () => manage(attendance, entrant), { title: 'Rename or remove' }) : entrant.name);
  attendance.onChange = () => {
    const { arena, rules } = attendance;
    showTrouble(attendance);
    if (!arena || !rules) return;
    if (forecast === undefined) {
      forecast = null;
      fetchJson(`api/arenas/${arena.watch}/forecast`).then((answer) => (forecast = answer), () => (forecast = undefined)).then(() => forecast && attendance.onChange());
    }
    if (byId('arena').hidden) showScreen('arena');
    const door = arena.code ? '' : ' The door is locked.';
    showBoard(attendance, (arena.phase === 'waiting' ? 'Waiting to start.' : 'Two points for a win, and one for a tie.') + door, nameOf);
    byId('arena-invitation').hidden = !arena.code;
    if (arena.code) showInvitation(byId('arena-invitation'), { code: arena.code, watch: arena.watch }, 'Scan to join');
    showControls(attendance);
    showMiniatures(arena.races);
    showSkill(arena.standings);
    if (arena.phase !== 'waiting' && arena.tally) showFigures(rules, arena.tally, forecast);
    else redraw(byId('arena-figures'), rules, () => [html('section', { class: 'card' }, html('h2', {}, 'Rules'), rulesList(rules))]);
    keepAwake(!attendance.isOver);
  };
}
