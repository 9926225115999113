// Talk between the players: a few reactions, a line of text, and a way to hear none of it.
import { REACTIONS } from '../../race/protocol.js';
import { button, byId, html, onSubmit } from '../dom.js';
import { prefer, preferences } from '../stored.js';

/** @import { Session } from '../../net/session.js' */

const BUBBLE_MS = 6000;
const LINES_KEPT = 50;

export class Talk {
  #session;
  #panel = byId('talk');
  #toggle = byId('talk-toggle');
  #field = byId('say', HTMLInputElement);
  #mute = byId('mute', HTMLInputElement);
  #bubbleTimer = 0;

  /**
   * @param {Session} session
   * @param {(seat: number) => string | undefined} nameOf
   */
  constructor(session, nameOf) {
    this.#session = session;
    session.onSaid = ({ player, name, text, mine }) => (mine || !this.#mute.checked) && this.#hear(nameOf(player) ?? name, text);
    this.#toggle.onclick = () => this.#open(Boolean(this.#panel.hidden));
    this.#mute.checked = preferences.muted ?? false;
    this.#mute.onchange = () => prefer({ muted: this.#mute.checked });
    byId('reactions').append(...REACTIONS.map((text) => button(text, () => this.#say(text))));
    onSubmit('say-form', () => {
      if (!session.canSay || !this.#field.value.trim()) return;
      this.#say(this.#field.value);
      this.#field.value = '';
    });
  }

  show() {
    const { me, rival, room } = this.#session;
    this.#toggle.hidden = !room || Boolean(rival?.computer);
    byId('reactions').hidden = !me;
    byId('say-form').hidden = !me || Boolean(room?.listed || room?.arena);
  }

  /** Says whether it was open. */
  close() {
    if (this.#panel.hidden) return false;
    this.#open(false);
    return true;
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.#panel.hidden = !isOpen;
    this.#toggle.setAttribute('aria-expanded', String(isOpen));
    const next = isOpen ? byId('said') : byId('action').hidden ? this.#toggle : byId('action');
    next.focus({ preventScroll: true });
    if (isOpen) next.scrollTop = next.scrollHeight;
  }

  /** The panel covers part of the track, so it closes once it has been used. @param {string} text */
  #say(text) {
    this.#session.say(text);
    this.close();
  }

  /** @type {(name: string, text: string) => void} */
  #hear(name, text) {
    const line = () => [html('b', {}, html('bdi', {}, name), ': '), html('bdi', {}, text)];
    const [said, bubble] = [byId('said'), byId('bubble')];
    said.append(html('li', {}, ...line()));
    if (said.children.length > LINES_KEPT) said.firstElementChild?.remove();
    said.scrollTop = said.scrollHeight;
    bubble.replaceChildren(...line());
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => bubble.replaceChildren(), BUBBLE_MS);
  }
}
