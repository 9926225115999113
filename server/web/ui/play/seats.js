// Who sits, and at which game: resigning, claiming, freeing a seat, stepping down, queueing, leaving and changing the game.
import { lastName } from '../../net/seats.js';
import { hasChoices } from '../../race/rules.js';
import { byId, setText } from '../dom.js';
import { chosenGame, chosenLevel, gameCards, idOf, offeredGames } from '../games.js';
import { showNotice, UNREACHABLE } from '../notice.js';
import { startRoom } from '../start.js';
import { prefer } from '../stored.js';

/** @import { Session } from '../../net/session.js' */

export class Seats {
  #session;
  /** The name to queue under. */
  #name;
  #dialog = byId('change-dialog', HTMLDialogElement);
  #level = byId('change-level', HTMLSelectElement);

  /**
   * @param {Session} session
   * @param {string} name
   */
  constructor(session, name) {
    this.#session = session;
    this.#name = name;
    byId('resign').onclick = () => confirm('Resign this race?') && session.resign();
    byId('claim').onclick = () => session.claim();
    byId('dismiss').onclick = () => session.dismiss();
    byId('step-down').onclick = () => session.stepDown();
    byId('unready').onclick = () => session.unready();
    byId('take-turn').onclick = () => (session.isQueued ? session.unqueue() : session.queue(this.#name || lastName() || 'Guest'));
    byId('leave').onclick = () => this.#leave();
    byId('change').onclick = () => this.#offerGames();
    byId('change-cancel').onclick = () => this.#dialog.close();
    byId('change-form').onsubmit = (event) => {
      event.preventDefault();
      this.#change();
    };
  }

  /** @param {boolean} isCurrent Whether the page shows the room as it is, and no earlier moment. */
  show(isCurrent) {
    const session = this.#session;
    const { me, rival, room, race, connection, isQueued, isLeaving } = session;
    this.#name = me?.name ?? this.#name;
    const offers = {
      claim: session.canClaim,
      dismiss: session.canDismiss && !session.canClaim,
      change: session.canChange,
      'take-turn': session.canQueue || isQueued,
    };
    for (const [id, isOffered] of Object.entries(offers)) byId(id).hidden = !(isOffered && isCurrent);
    byId('resign').hidden = !session.canResign;
    byId('step-down').hidden = !session.canStepDown || (Boolean(rival?.computer) && !room?.queue?.length);
    byId('unready').hidden = !(session.wantsRace && race?.result && rival?.connected);
    byId('leave').hidden = !me || connection === 'ended' || isLeaving || Boolean(room?.arena);
    setText(byId('dismiss'), room?.phase === 'racing' ? 'Finish without them' : 'Free their seat');
    setText(byId('take-turn'), isQueued ? 'Leave the queue' : room?.players.every(Boolean) ? 'Queue to play' : 'Take the free seat');
    if (!session.canChange) this.#dialog.close();
  }

  #leave() {
    const { room, rules } = this.#session;
    if (!room || !rules) return;
    const cost = hasChoices(rules) ? 'You will lose this race.' : 'The server will roll the rest of your race.';
    if (room.phase === 'racing' && !confirm(`Give up your seat? ${cost}`)) return;
    this.#session.leave();
  }

  async #offerGames() {
    const { rules, rival } = this.#session;
    const games = await offeredGames().catch(() => null);
    if (!games || !rules) return showNotice(UNREACHABLE);
    byId('change-games').replaceChildren(...gameCards(games, await idOf(rules)));
    byId('change-level-option').hidden = !rival?.computer;
    this.#level.value = rival?.computer ?? '';
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** The computer's level belongs to the room, so another level is another room. */
  async #change() {
    const { rules, rival } = this.#session;
    const id = chosenGame(byId('change-form', HTMLFormElement));
    const level = chosenLevel(this.#level);
    this.#dialog.close();
    if (rival?.computer) prefer({ game: id, level });
    if (rival?.computer && level !== rival.computer) startRoom({ rules: id, computer: level, turn_seconds: 0 });
    else if (rules && id === (await idOf(rules))) this.#session.ready();
    else this.#session.change(id);
  }
}
