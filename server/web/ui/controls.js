// What a player can do: roll, get ready, hand over to auto-roll, and leave. Also the turn's clock.
import { linkTo } from '../net/addresses.js';
import { byId, setText } from './dom.js';

/** @import { Session } from '../net/session.js' */

/** Someone tapping Roll as the race ends has not asked for a rematch. */
const READY_GUARD_MS = 700;
const HURRY_SECONDS = 5;

export class Controls {
  #session;
  #action = byId('action');
  #auto = byId('auto-roll', HTMLInputElement);
  #pace = byId('pace', HTMLSelectElement);
  /** The automatic roll that is counting down. @type {{ key: string, timer: number } | null} */
  #planned = null;
  #racedAt = -Infinity;
  #clockTimer = 0;
  #guardTimer = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#action.onclick = () => this.#press();
    this.#auto.onchange = this.#pace.onchange = () => this.update();
    byId('leave').onclick = () => this.#leave();
    addEventListener('keydown', (event) => {
      const { target } = event;
      if (target === this.#action && event.repeat && event.key === 'Enter') event.preventDefault();
      const spaceIsTaken = target instanceof Element && target !== this.#action && target.matches('button, input, select, summary');
      if (event.key !== ' ' || spaceIsTaken || this.#action.hidden) return;
      event.preventDefault();
      if (!event.repeat) this.#press();
    });
  }

  update() {
    const { me, room, race, connection, canRoll } = this.#session;
    const isOver = room?.phase === 'finished' && race !== null;
    if (room?.phase === 'racing') this.#racedAt = performance.now();
    clearTimeout(this.#guardTimer);
    if (isOver && this.#isGuarded) this.#guardTimer = setTimeout(() => this.update(), READY_GUARD_MS);

    const isSeated = me !== null && connection !== 'ended';
    this.#action.hidden = !isSeated;
    byId('leave').hidden = !isSeated;
    byId('auto').hidden = !isSeated || !byId('replay-controls').hidden;
    setText(this.#action, isOver ? 'Ready' : 'Roll');
    // A disabled button would lose the keyboard's focus on every turn.
    this.#action.setAttribute('aria-disabled', String(!(canRoll || this.#canReady)));
    this.planRoll();
    this.#tick();
  }

  get #isGuarded() {
    return performance.now() - this.#racedAt < READY_GUARD_MS;
  }

  get #canReady() {
    return this.#session.canReady && !this.#isGuarded;
  }

  #press() {
    if (this.#canReady) this.#session.ready();
    else this.#session.roll();
  }

  planRoll() {
    const { canRoll, race, me } = this.#session;
    // The server would get in first, every turn, for someone it has marked as away.
    const pace = me?.away ? 0 : Number(this.#pace.value);
    const key = this.#auto.checked && canRoll ? `${race?.number} ${race?.state?.turn} ${pace}` : null;
    if (key === this.#planned?.key) return;
    clearTimeout(this.#planned?.timer);
    this.#planned = key === null ? null : { key, timer: setTimeout(() => this.#session.roll(), pace) };
  }

  #tick() {
    const { deadline, connection } = this.#session;
    const clock = byId('clock');
    clearTimeout(this.#clockTimer);
    clock.hidden = deadline === null || connection !== 'live';
    if (deadline === null || clock.hidden) return;
    const left = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    setText(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
    clock.classList.toggle('hurry', seconds <= HURRY_SECONDS);
    if (left > 0) this.#clockTimer = setTimeout(() => this.#tick(), left % 1000 || 1000);
  }

  #leave() {
    const { room, connection } = this.#session;
    if (!room || connection !== 'live') return;
    if (room.phase === 'racing' && !confirm('Give up your seat? The server will roll the rest of your race.')) return;
    this.#session.leave();
    history.replaceState(null, '', linkTo('watch', room.watch));
  }
}
