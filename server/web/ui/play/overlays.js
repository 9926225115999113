// The cards that lie over the track: the invitation while a seat is open, and the game's introduction.
import { byId, html, redraw } from '../dom.js';
import { minutesFor } from '../games.js';
import { showInvitation } from '../invitation.js';
import { introduce } from '../rules-text.js';
import { those } from '../words.js';
import { needsRival } from './status.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Rules } from '../../race/types.js' */
/** @import { Moment } from '../view/moment.js' */

export class Overlays {
  #session;
  #onChange;
  /** The games that need no more introduction. @type {Set<Rules>} */
  #known = new Set();
  #isInvitationPutAway = false;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    byId('intro-close').onclick = byId('lobby-close').onclick = () => this.close();
  }

  /** Says whether there was a card to close. */
  close() {
    const { rules } = this.#session;
    if (byId('lobby-close').offsetParent) this.#isInvitationPutAway = true;
    else if (rules && !byId('intro').hidden) this.#known.add(rules);
    else return false;
    this.#onChange();
    byId('action').focus({ preventScroll: true });
    return true;
  }

  /**
   * @param {Moment | null} moment Null when the track shows something other than the room as it is.
   * @param {number} longTurns The mean length of a game that is worth a warning, or 0.
   */
  show(moment, longTurns) {
    const session = this.#session;
    const { room, me, code } = session;
    const isSeatOpen = needsRival(session) || (room !== null && !me && !moment?.race && !room.players.every(Boolean));
    if (!isSeatOpen) this.#isInvitationPutAway = false;
    byId('lobby').hidden = !moment || !isSeatOpen || this.#isInvitationPutAway;
    byId('lobby-close').hidden = !moment?.result;
    byId('more').hidden = !room || Boolean(room.arena);
    if (room) {
      const codes = { code: me || session.canQueue || session.isQueued ? code : null, watch: room.watch };
      for (const id of ['lobby-invitation', 'invitation']) showInvitation(byId(id), codes);
    }

    if (moment && !this.#known.has(moment.rules) && this.#hasBegun(moment)) this.#known.add(moment.rules);
    byId('intro').hidden = !moment || isSeatOpen || this.#known.has(moment.rules);
    if (!moment) return;
    const warning = longTurns > 0 && `A long game: about ${minutesFor(longTurns)} minutes by hand, or two with auto-roll.`;
    const lines = those([...introduce(moment.rules), me && warning]);
    redraw(byId('intro-text'), lines, () => lines.map((line) => html('li', {}, line)));
  }

  /** For a player, with their own first roll. @param {Moment} moment */
  #hasBegun({ race, state, people, result }) {
    const mine = people.findIndex(({ isMe }) => isMe);
    if (mine < 0 || result) return state.turn > 0 || result !== null;
    return race?.turns.slice(0, state.turn).some(({ racer }) => racer === mine);
  }
}
