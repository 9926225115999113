// Taking part in an arena: the door, the wait for a pairing, and the way into each race.
import { newMemory } from '../../model/memory.js';
import { linkTo } from '../../net/addresses.js';
import { Attendance } from '../../net/attendance.js';
import { doorOf, forgetSeat, holdSeat, isRacing, newSeat, rememberName, saveSeat } from '../../net/seats.js';
import { Session } from '../../net/session.js';
import { tidyName } from '../../text/names.js';
import { byId, html, onSubmit, redraw, setText, showScreen } from '../dom.js';
import { showGameOnOffer } from '../games.js';
import { showNotice } from '../notice.js';
import { showGame } from '../play/game.js';
import { rulesList } from '../rules-text.js';
import { counted, isolated, minutesAndSeconds } from '../words.js';
import { showBoard, showTrouble } from './board.js';

/** @import { Seat } from '../../net/seats.js' */

/** A result stays up this long, unless the next race comes first. */
const RESULT_MS = 5000;
const CHECK_MS = 500;

class Player {
  #attendance;
  #seat;
  /** A page shows one room in its life, so the pairing after this one loads it afresh. @type {Session | null} */
  #session = null;
  /** When the player was last needed in that room. */
  #neededAt = 0;
  #timer = setInterval(() => this.#update(), CHECK_MS);

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    holdSeat(seat);
    this.#attendance = new Attendance(doorOf(seat), { token: seat.token, name: seat.name });
    this.#attendance.onChange = () => this.#update();
    byId('arena-pause').onclick = () => this.#attendance.pause(this.#attendance.place?.standing.status !== 'paused');
    // A race that a reload cut short has its verdict even if it has ended meanwhile.
    if (isRacing(seat)) this.#race(seat.code);
  }

  #update() {
    const { place, trouble } = this.#attendance;
    const session = this.#session;
    const isBusy = session !== null && session.connection !== 'ended' && session.owesVerdict;
    if (place?.room && place.room !== session?.code && !isBusy) return this.#race(place.room);
    if (trouble?.request === 'enter' && !place && this.#attendance.connection === 'ended') forgetSeat(this.#seat);
    if (isBusy || (session && place?.room === session.code)) this.#neededAt = Date.now();

    const isOnTrack = Date.now() - this.#neededAt < (session?.race ? RESULT_MS : CHECK_MS);
    if (isOnTrack && session?.room) this.#showOwnPlace();
    else this.#showStandings();
  }

  /** @param {string} code */
  #race(code) {
    if (this.#session) {
      clearInterval(this.#timer);
      this.#attendance.close();
      return location.reload();
    }
    const seat = this.#seat.code === code ? this.#seat : { ...this.#seat, code, memory: newMemory('playing'), wish: undefined };
    const session = (this.#session = new Session(code, seat));
    session.onChange = () => session.room && showGame(session, seat.name);
  }

  #showOwnPlace() {
    const { arena, place } = this.#attendance;
    byId('own-place').hidden = !arena || !place;
    if (!arena || !place) return;
    const { rank, points, status } = place.standing;
    const next = status === 'free' && arena.phase === 'running' ? 'Next race soon' : `${minutesAndSeconds(arena.ms_left)} left`;
    setText(byId('own-place'), `Number ${rank} of ${arena.players} · ${counted(points, 'point')} · ${next}`);
  }

  #showStandings() {
    const { arena, place, rules } = this.#attendance;
    showTrouble(this.#attendance);
    if (!arena || !place || !rules) return;
    if (byId('arena').hidden) showScreen('arena');
    const { name, status } = place.standing;
    /** @type {Record<string, string>} */
    const sentences = {
      removed: 'The organiser has taken you out of the arena.',
      paused: 'You are paused, and keep your points.',
      racing: 'Your race is starting…',
    };
    const waiting = arena.phase === 'waiting' ? `You are in, as ${isolated(name)}. It starts soon.` : 'Finding your next rival…';
    showBoard(this.#attendance, sentences[status] ?? waiting);
    byId('arena-pause').hidden = status !== 'paused' && !(status === 'free' && arena.phase === 'running') || !['waiting', 'running'].includes(arena.phase);
    setText(byId('arena-pause'), status === 'paused' ? 'Race again' : 'Pause');
    byId('arena-rules').hidden = arena.phase !== 'waiting';
    redraw(byId('arena-rules'), rules, () => [html('h2', {}, 'Rules'), rulesList(rules)]);
  }
}

/** @param {Seat} seat */
export function playInArena(seat) {
  byId('arena').classList.add('playing');
  return void new Player(seat);
}

/**
 * Takes over from a session that has found an arena behind its link.
 * @param {Session} session
 * @param {string} lastName
 */
export function waitAtArena(session, lastName) {
  session.close();
  const { code } = session;
  const attendance = new Attendance(code, {});
  const field = byId('name', HTMLInputElement);
  let isNameBlank = false;
  field.value = lastName;
  attendance.onChange = () => {
    const { arena, rules } = attendance;
    showTrouble(attendance, isNameBlank ? { code: 'bad_name' } : attendance.trouble);
    if (!arena || !rules) return;
    if (arena.watch === code) return location.replace(linkTo('watch', code));
    const closed = arena.phase === 'waiting' || arena.phase === 'running' ? 'The organiser has locked the door.' : 'This arena is over.';
    showGameOnOffer(rules);
    setText(byId('door-who'), arena.code ? `An arena, with ${counted(arena.players, 'player')} in it.` : closed);
    byId('join-form').hidden = !arena.code;
    for (const part of [field, ...(field.labels ?? [])]) part.hidden = arena.made_up_names;
    field.required = !arena.made_up_names;
    byId('just-watch', HTMLAnchorElement).href = linkTo('watch', arena.watch);
    if (byId('door').hidden) showScreen('door');
  };
  onSubmit('join-form', () => {
    const name = field.required ? tidyName(field.value) : 'Guest';
    isNameBlank = !name;
    if (isNameBlank) return attendance.onChange();
    const seat = { ...newSeat(code, name), arena: code };
    if (!saveSeat(seat)) return showNotice({ text: 'An arena needs a browser that lets this page store your place, and this one does not.' });
    if (field.required) rememberName(name);
    attendance.close();
    byId('join-form').hidden = true;
    playInArena(seat);
  });
}
