// The page behind a join link. It looks at the room as a spectator; only the Join button takes a seat.
import { linkTo } from '../net/addresses.js';
import { ask } from '../net/link.js';
import { findSeats, lastName, newSeat } from '../net/seats.js';
import { Session } from '../net/session.js';
import { areHouseRules, readRules } from '../race/rules.js';
import { poster } from '../scene/scene.js';
import { byId, html, showScreen } from './dom.js';
import { showGame } from './game.js';
import { showInvitation } from './invitation.js';
import { explainTrouble, showNotice, STILL_TRYING, UNREACHABLE, withLateVerdict } from './notice.js';
import { rulesList } from './panels.js';

/** @import { Seat } from '../net/seats.js' */

/** The join under way, if there is one. @type {Session | null} */
let joining = null;

/** @type {(code: string, seat: Seat) => void} */
function takeSeat(code, seat) {
  if (joining) return;
  const session = new Session(code, seat);
  joining = session;
  session.onChange = () => {
    if (session.room) return showGame(session);
    const { trouble, connection, lateVerdict } = session;
    if (connection === 'ended') joining = null;
    showNotice(withLateVerdict(trouble ? explainTrouble(trouble, code) : STILL_TRYING, lateVerdict));
    if (connection === 'ended') showScreen('door');
  };
}

/** @type {(code: string, isHost: boolean) => Promise<void>} */
async function preview(code, isHost) {
  const answer = await ask({ type: 'watch', code }).catch(() => null);
  if (joining || byId('door').hidden) return;
  if (answer?.type !== 'welcome') return showNotice(answer?.type === 'error' ? explainTrouble(answer, code) : UNREACHABLE);

  const rules = readRules(answer.rules);
  const { watch, players } = answer.room;
  const names = players.flatMap((player) => (player ? [player.name] : []));
  byId('door-picture').replaceChildren(...poster(rules));
  byId('door-title').textContent = rules.title;
  byId('door-who').textContent = ['Nobody has taken a seat yet.', `${names[0]} is waiting for you.`, `${names[0]} and ${names[1]} have the seats.`][names.length];
  byId('door-others').append(html('a', { href: linkTo('watch', watch) }, 'Just watch'));
  byId('door-rules').replaceChildren(html('h2', {}, areHouseRules(rules) ? 'House rules' : 'Rules'), rulesList(rules));
  if (watch === code) showNotice(explainTrouble({ code: 'watch_only' }, code));
  else if (isHost) {
    await showInvitation(byId('door-invitation'), { code, watch });
    byId('door-invitation').hidden = false;
  }
}

/** @param {string} code */
export async function showDoor(code) {
  const name = byId('name', HTMLInputElement);
  name.value = lastName();
  byId('join-form').onsubmit = (event) => {
    event.preventDefault();
    takeSeat(code, newSeat(code, name.value.trim()));
  };

  const { mine, elsewhere } = await findSeats(code);
  if (mine) return takeSeat(code, mine);
  for (const seat of elsewhere) {
    const button = html('button', { type: 'button' }, `Carry on as ${seat.name} in this tab`);
    button.onclick = () => takeSeat(code, seat);
    byId('door-others').append(button);
    name.value = '';
  }
  showScreen('door');
  await preview(code, location.hash === '#invite');
}
