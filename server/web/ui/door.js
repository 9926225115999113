// The page behind a link to play. It follows the room as a spectator; only the Join button takes a seat.
import { linkTo } from '../net/addresses.js';
import { findSeats, lastName, newSeat } from '../net/seats.js';
import { Session } from '../net/session.js';
import { tidyName } from '../text/names.js';
import { playInArena, waitAtArena } from './arena/player.js';
import { button, byId, onSubmit, setText, showScreen } from './dom.js';
import { showGameOnOffer } from './games.js';
import { showInvitation } from './invitation.js';
import { noticeOutside, showNotice } from './notice.js';
import { showGame } from './play/game.js';
import { ALONE, AS_HOST } from './start.js';
import { isolated, those } from './words.js';

/** @import { Seat } from '../net/seats.js' */
/** @import { Room } from '../race/types.js' */

/** @param {Room} room */
const isFull = ({ players, queue }) => players.every(Boolean) || Boolean(queue?.length);

/** @type {(room: Room, isHost: boolean) => string} */
function whoIsThere({ players, queue = [] }, isHost) {
  const names = those(players.map((player) => player?.name)).map(isolated);
  const waiting = queue.length > 0 ? ` Waiting for a go: ${queue.map(isolated).join(', ')}.` : '';
  if (names.length === 0) return isHost ? 'Send the link, and take your own seat.' : 'Nobody has taken a seat yet.';
  if (names.length === 1) return `${names[0]} is waiting for you.`;
  const absent = players.find((player) => !player?.connected);
  const hint = absent ? ` ${isolated(absent.name)} is away, and whoever stays can free that seat.` : '';
  return `${names[0]} and ${names[1]} have the seats.${hint}${waiting}`;
}

/** @param {Session} session */
function showRoom(session, trouble = session.trouble) {
  const { code, room, rules, connection } = session;
  const isForWatching = room?.watch === code;
  showNotice(noticeOutside(session, isForWatching ? { code: 'watch_only' } : trouble));
  if (!room || !rules || isForWatching || connection === 'ended') return showScreen('no-screen');

  const isHost = location.hash === AS_HOST;
  showGameOnOffer(rules);
  setText(byId('door-who'), whoIsThere(room, isHost));
  byId('queue').hidden = !isFull(room);
  // A seat that has been empty for long is given to whoever asks, so Join is worth trying then.
  byId('join').hidden = isFull(room) && room.players.every((player) => player?.connected);
  byId('just-watch', HTMLAnchorElement).href = linkTo('watch', room.watch);
  byId('door-picture').hidden = isHost;
  byId('door-invitation').hidden = !isHost;
  if (isHost) showInvitation(byId('door-invitation'), { code, watch: room.watch });
  if (byId('door').hidden) showScreen('door');
}

/** @type {(code: string, elsewhere: Seat[]) => void} */
function waitAtDoor(code, elsewhere) {
  const session = new Session(code, null);
  const field = byId('name', HTMLInputElement);
  let name = '';
  let isNameBlank = false;
  session.onChange = () => {
    if (session.trouble?.code === 'is_arena') waitAtArena(session, elsewhere.length > 0 ? '' : lastName());
    else if (session.me || session.isQueued) showGame(session, name);
    else showRoom(session, isNameBlank ? { code: 'bad_name' } : session.trouble);
  };
  /** @param {() => void} enter */
  const withName = (enter) => {
    name = tidyName(field.value);
    isNameBlank = !name;
    if (name) enter();
    else session.onChange();
  };
  const queue = () => withName(() => session.queue(name));
  field.value = elsewhere.length > 0 ? '' : lastName();
  byId('queue').onclick = queue;
  onSubmit('join-form', () => (byId('join').hidden ? queue() : withName(() => session.join(name))));
  byId('door-others').append(...elsewhere.map((seat) => button(`Carry on as ${isolated(seat.name)} in this tab`, () => session.resume(seat))));
}

/** @param {string} code */
export async function showDoor(code) {
  const { mine, elsewhere } = await findSeats(code);
  const isAlone = location.hash === ALONE;
  const seat = mine ?? (isAlone && newSeat(code, lastName() || 'Guest'));
  if (isAlone) history.replaceState(null, '', linkTo('join', code));
  if (!seat) return waitAtDoor(code, elsewhere);
  if (seat.arena) return playInArena(seat);
  const session = new Session(code, seat);
  session.onChange = () => {
    if (session.room) showGame(session, seat.name);
    else if (session.trouble?.code === 'room_full' && !session.lateVerdict) waitAtDoor(code, elsewhere);
    else showRoom(session);
  };
}
